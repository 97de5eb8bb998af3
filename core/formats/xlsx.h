#pragma once

#include "core/formats/table.h"

namespace gynseg {

/// The rows of each visible sheet, with cells as text: dates in ISO form, and numbers with the
/// leading zeros that their format shows. Throws Error.
std::vector<std::vector<Table::Row>> readWorkbook(const QString& path);

} // namespace gynseg
