#pragma once

#include "core/pacs/client.h"
#include "core/workflows/import_plan.h"
#include "core/workflows/mask_files.h"

namespace gynseg {

/// What to import: paths, or studies on a PACS.
struct ImportSource {
    QStringList paths;
    PacsServer server;
    QList<PacsStudy> studies;
};

struct ImportOptions {
    /// Of the reference T2 series. Only a study's first import may choose it.
    std::optional<Plane> plane;
    /// Patterns of series descriptions, with the roles that they get in every case.
    std::vector<std::pair<QString, Role>> roles;
    LabelChoice labels;
    bool leaveOutDoppler = false;
    bool leaveOutSplitScreen = false;
};

struct ImportReport {
    int imported =
        0; ///< cases that are new, or that gained a series, a field or their ground truth
    int duplicates = 0; ///< cases that the study had already
    int masks = 0;      ///< placed without a manifest
    std::vector<Remark> skipped;
    std::vector<Remark> notes;
    QStringList labelChoices; ///< of the masks that were skipped as ambiguous

    void skip(const QString& path, const Error& error);
    bool readNothing() const { return imported + duplicates + masks == 0; }
    QString summary() const;
};

/// Retrieves, unpacks and reads headers, and changes nothing. The study need not exist. Throws
/// Error if the options' plane is not the study's, or a pattern matches no series.
ImportPlan planImport(const QString& studyFolder, const ImportSource& source,
                      const ImportOptions& options, const Progress& progress);

/// Imports what the plan holds, and makes the study when the first case is ready. Each case is
/// stored whole or not at all, so an import that was stopped can be run again.
ImportReport runImport(const QString& studyFolder, const ImportPlan& plan,
                       const ImportOptions& options, const Progress& progress);

} // namespace gynseg
