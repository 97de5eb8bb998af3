#pragma once

#include "core/formats/table.h"

#include <QString>

namespace gynseg {

/// Throws Error for more cells than a table may have.
void requireSensibleTable(double cells);

/// The rows of each visible sheet, with cells as text: dates in ISO form, and numbers with the
/// leading zeros that their format shows. Throws Error.
std::vector<std::vector<Table::Row>> readWorkbook(const QString& path);

} // namespace gynseg
