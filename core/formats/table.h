#pragma once

#include <QStringList>
#include <functional>
#include <vector>

namespace gynseg {

struct Table {
    struct Row {
        int line = 0;      ///< in the file, from 1
        QStringList cells; ///< trimmed, and at least as many as the header has
    };

    QStringList header;
    std::vector<Row> rows; ///< without the empty ones

    QChar separator;
    bool typed = false; ///< its numbers were stored as numbers, and need no reading
};

/// A heading without case, width, spaces or punctuation, for comparing.
QString headingKey(const QString& heading);

/// Whether a spreadsheet would run this text.
bool startsFormula(QStringView text);

/// Reads CSV, TSV or xlsx as spreadsheets save it. The header is the first row for which `isHeader`
/// holds, which also settles the separator; the table is empty if there is none. Throws Error,
/// without the file's name.
Table readTable(const QString& path, const std::function<bool(const QStringList&)>& isHeader);

} // namespace gynseg
