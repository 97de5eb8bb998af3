#pragma once

#include <QVariantList>

namespace gynseg {

/// The first row is the header. A cell is text, a number, or invalid for none.
using Sheet = QList<QVariantList>;

/// Writes UTF-8 with a byte-order mark, which spreadsheets need. Text that a spreadsheet would run
/// as a formula gets an apostrophe in front, which readTable removes again. Throws Error.
void writeCsv(const QString& path, const Sheet& sheet);

} // namespace gynseg
