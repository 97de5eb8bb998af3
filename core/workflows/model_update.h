#pragma once

#include "core/study/models.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

/// A fine-tuned model against the one that it started from, on its validation cases. There is only
/// a note if that one is gone.
ResultTables compareWithParent(Study& study, const Model& model, const Progress& progress);

/// Such as "model-1-update-2"; it is none of `taken`.
QString nameOfUpdate(const QString& parent, const QStringList& taken);

} // namespace gynseg
