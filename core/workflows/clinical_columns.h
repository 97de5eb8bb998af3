#pragma once

#include "core/formats/table.h"

namespace gynseg {

/// Whether a heading announces names, numbers, addresses or dates that identify a patient.
bool isIdentifierHeading(const QString& heading);

/// Brings a column's dates or numbers into one form, and tells whether it identifies: by its
/// heading, or because it holds dates. Adds to `notes` where dates are ambiguous, and throws Error
/// where numbers are.
bool standardiseColumn(Table& table, qsizetype column, QStringList& notes);

/// Throws Error if two columns have one heading.
void requireDistinctHeadings(const Table& table);

} // namespace gynseg
