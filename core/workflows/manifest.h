#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

/// Adds a case for each row. Rows that cannot be used are listed as skipped. Throws Error if the
/// file cannot be.
void planManifest(const QString& path, ImportPlan& plan);

/// Whether the table has a manifest's header. Archives of public images hold other files by that
/// name.
bool isManifest(const QString& path);

/// Fills in what follows from a case's name and series. Throws Error if it lacks either.
void completeNamedCase(PlannedCase& planned);

} // namespace gynseg
