#pragma once

#include "core/render/slice_picture.h"
#include "core/study/cases.h"

namespace gynseg {

struct SequenceImage {
    QString name;
    std::shared_ptr<const Volume> volume;
    Window window;

    /// Reads from the study, so it belongs in the background. Throws Error.
    static SequenceImage load(const Study& study, const Series& series);
};

/// A case with the sequences that the viewer opens it on.
struct CaseImages {
    static constexpr int mostViews = 3;

    Case entry;
    std::vector<SequenceImage> sequences;

    /// Reads from the study, so it belongs in the background. Throws Error.
    static CaseImages load(const Study& study, const Case& entry);
};

} // namespace gynseg
