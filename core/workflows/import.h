#pragma once

#include "core/workflows/import_plan.h"
#include "core/workflows/mask_files.h"

namespace gynseg {

struct ImportOptions {
    /// Of the reference T2 series. Only a study's first import may choose it.
    std::optional<Plane> plane;
    LabelChoice labels;
};

struct ImportReport {
    int imported = 0;   ///< cases that are new, or that gained a series or their ground truth
    int duplicates = 0; ///< cases that the study had already
    std::vector<Remark> skipped;
    std::vector<Remark> notes;

    QString summary() const;
};

/// Imports folders, files and manifests, and makes the study if there is none. Each case is stored
/// whole or not at all, so a stopped import can be run again. Throws Error, and makes no study, if
/// nothing can be read.
ImportReport importPaths(const QString& studyFolder, const QStringList& paths,
                         const ImportOptions& options, const Progress& progress);

/// The second half of importPaths, for a plan that the caller has looked at or added to.
ImportReport runImport(const QString& studyFolder, ImportPlan plan, const LabelChoice& labels,
                       const Progress& progress);

} // namespace gynseg
