#pragma once

#include "core/study/cases.h"
#include "core/study/cohort.h"
#include "core/workflows/result_tables.h"

#include <QStringList>

namespace gynseg {

/// For people.
QString setLabel(Split split);

/// A field's values are measurements if all are numbers and more than six differ; a stage from 1 to
/// 4 is a category.
bool isMeasurement(const QStringList& values);

/// Throws Error if no case has one of the fields.
void requireFields(const std::vector<Case>& cases, const QStringList& fields);

/// The clinical fields of these cases' patients, set against set. A patient counts once, with the
/// value of their first case that has one. Without `fields`, it has all that are measurements or
/// have 2 to 12 values.
ResultTables characteristicsOf(const std::vector<Case>& cases, const QStringList& fields);

/// How many cases are at each stage, by set.
ResultTable progressOf(const Cohort& cohort);

} // namespace gynseg
