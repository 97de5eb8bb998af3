#pragma once

#include "core/formats/table.h"

namespace gynseg {

/// If the column holds dates, rewrites them as YYYY-MM-DD and returns true. Where nothing tells day
/// from month, they stay as written and `doubt` says so.
bool standardiseDates(Table& table, qsizetype column, QString& doubt);

/// If the column holds numbers, rewrites them with a decimal point and no grouping. Throws Error
/// where nothing tells which a comma or point is, as in 1,250.
void standardiseNumbers(Table& table, qsizetype column);

} // namespace gynseg
