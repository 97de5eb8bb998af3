#pragma once

#include "core/formats/table.h"

#include <QSet>

namespace gynseg {

/// The parts of a patient's name and numbers, to look for in what a table says about them.
class IdentifyingWords {
public:
    explicit IdentifyingWords(const QStringList& identifiers = {});
    bool occurIn(const QString& text) const;

private:
    QSet<QString> m_words;
};

/// Brings a column's dates or numbers into one form, and tells whether it identifies: by its
/// heading, or because it holds dates. Adds to `notes` where dates are ambiguous, and throws Error
/// where numbers are.
bool standardiseColumn(Table& table, qsizetype column, QStringList& notes);

/// Throws Error if it has no rows, or two columns with one heading.
void requireUsableTable(const Table& table);

} // namespace gynseg
