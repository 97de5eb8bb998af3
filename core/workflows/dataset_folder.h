#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

/// Adds the cases of a folder in nnU-Net's layout, with one file a channel, or in the Medical
/// Segmentation Decathlon's, with one 4-D file a case. Throws Error if dataset.json is unusable.
void planDatasetFolder(const QString& path, ImportPlan& plan);

} // namespace gynseg
