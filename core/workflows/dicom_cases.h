#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

struct ScannedFile {
    QString path;
    std::optional<DicomHeader> header; ///< empty if it is not DICOM, or on a fault
    QString fault;
};

/// Groups the files into series and the series into cases: one an examination, or one an
/// ultrasound image. Every file that ends up in no case is listed as skipped.
void planDicomCases(std::vector<ScannedFile> files, ImportPlan& plan);

/// Adds the one series that the files of a manifest's path hold. Throws Error if they hold another
/// number, or any is damaged, or they are another patient's. Files that it passes over are listed
/// in the plan.
void addNamedDicomSeries(PlannedCase& planned, const PlannedSeries& named,
                         std::vector<ScannedFile> files, ImportPlan& plan);

} // namespace gynseg
