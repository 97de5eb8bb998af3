#pragma once

#include "core/study/database.h"
#include "core/study/models.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

/// What a model's numbers rest on: its recipe, seed, split and weights; every result, with whether
/// it is stale; the mask versions that one result was scored against (0 is the last); and those
/// that the model learned from. Throws Error if the model has no such result.
ResultTables provenanceOf(Study& study, const Model& model, Id result = 0);

/// The newest entries that hold every word of `search`, oldest first. A limit of 0 is none.
ResultTable auditTable(Study& study, const QString& search, int limit);

} // namespace gynseg
