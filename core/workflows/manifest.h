#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

/// Adds a case for each row. What cannot be used, the whole file included, is listed as skipped.
void planManifest(const QString& path, ImportPlan& plan);

} // namespace gynseg
