#pragma once

#include "core/formats/csv_writer.h"
#include "core/statistics/agreement.h"
#include "core/statistics/summary.h"

#include <QList>
#include <QString>
#include <QStringList>

namespace gynseg {

struct ResultTable {
    QString key; ///< its name in JSON, and of its CSV file
    QString title;
    QList<QStringList> text; ///< as a paper prints it; the first row is the header
    Sheet data;              ///< unrounded, one number a cell
};

struct ResultTables {
    std::vector<ResultTable> tables;
    QStringList notes;
};

/// A table whose text is its data. Without `headings`, it has those of the data.
ResultTable plainTable(const QString& key, const QString& title, const QStringList& headings,
                       const Sheet& data);

/// One CSV file a table, in a folder that is made if missing. Throws Error.
void saveTables(const ResultTables& results, const QString& folder, bool overwrite);

// The forms of numbers in such tables. What is undefined is a dash.
QString numberText(const std::optional<double>& value, int decimals = 3);
QString probabilityText(const std::optional<double>& p);
/// Mean ± SD.
QString spreadText(const Summary& summary, int decimals = 3);
QString intervalText(const std::optional<Estimate>& estimate, int decimals = 3);
/// The median, with the quartiles.
QString medianText(const Summary& summary, int decimals = 3);

} // namespace gynseg
