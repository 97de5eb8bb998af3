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

    /// The column whose heading has this `headingKey`, or -1.
    qsizetype column(const QString& key) const;
};

/// A heading without case, spaces or punctuation, for comparing.
QString headingKey(const QString& heading);

/// Reads CSV or TSV as spreadsheets save it. The header is the first row for which `isHeader`
/// holds, which also settles the separator; the table is empty if there is none. Throws Error.
Table readTable(const QString& path, const std::function<bool(const QStringList&)>& isHeader);

} // namespace gynseg
