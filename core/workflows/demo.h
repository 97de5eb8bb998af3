#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

namespace gynseg {

struct DemoOptions {
    std::uint64_t seed = 0;
    int examinations = 40;
    int frames = 32;
    double minutes = 1; ///< of training, for both models together
    int steps = 0;      ///< a fold; if set, they replace the minutes
    /// Replaces an earlier demo study in the folder, and never a real one.
    bool overwrite = false;
};

inline constexpr auto demoMrModel = "demo-mr";
inline constexpr auto demoUltrasoundModel = "demo-us";

/// Makes a study of phantoms, written as DICOM and imported like any other, then trains and
/// predicts with both demo models. Throws Error if the folder is in use.
std::shared_ptr<Study> makeDemo(const QString& folder, const DemoOptions& options,
                                const Progress& progress);

bool isSynthetic(Study& study);

} // namespace gynseg
