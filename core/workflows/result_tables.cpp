#include "core/workflows/result_tables.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QFile>
#include <QMap>
#include <QMetaType>
#include <QVariant>

namespace gynseg {

ResultTable plainTable(const QString& key, const QString& title, const QStringList& headings,
                       const Sheet& data)
{
    ResultTable table{key,
                      title,
                      {headings.isEmpty()
                           ? QVariant(data.front()).toStringList().replaceInStrings("_", " ")
                           : headings},
                      data};
    for (const QVariantList& row : data.mid(1)) {
        table.text.emplaceBack();
        for (const QVariant& cell : row) {
            if (cell.typeId() == QMetaType::Bool)
                table.text.back() << (cell.toBool() ? Text::tr("yes") : Text::tr("no"));
            else
                table.text.back() << (cell.typeId() == QMetaType::Double
                                          ? numberText(cell.toDouble())
                                          : cell.toString());
        }
    }
    return table;
}

void saveTables(const ResultTables& results, const QString& folder, bool overwrite)
{
    QMap<QString, Sheet> files;
    for (const ResultTable& table : results.tables) {
        const QString path = folder + '/' + table.key + ".csv";
        if (!overwrite && QFile::exists(path))
            throw Error(
                Text::tr("'%1' exists already. Choose another folder, or overwrite it.").arg(path));
        if (!table.data.isEmpty())
            files[path] = table.data;
    }
    makeFolder(folder);
    for (const auto& [path, sheet] : files.asKeyValueRange())
        writeCsv(path, sheet);
}

QString numberText(const std::optional<double>& value, int decimals)
{
    return value ? QString::number(*value, 'f', decimals) : "–";
}

QString probabilityText(const std::optional<double>& p)
{
    return p && *p < 0.001 ? "<0.001" : numberText(p);
}

QString spreadText(const Summary& summary, int decimals)
{
    return numberText(summary.mean, decimals) +
           (summary.sd ? " ± " + numberText(summary.sd, decimals) : "");
}

QString intervalText(const std::optional<Estimate>& estimate, int decimals)
{
    if (!estimate || !estimate->low)
        return numberText(estimate ? std::optional(estimate->value) : std::nullopt, decimals);
    return Text::tr("%1 (%2 to %3)")
        .arg(numberText(estimate->value, decimals), numberText(estimate->low, decimals),
             numberText(estimate->high, decimals));
}

QString medianText(const Summary& summary, int decimals)
{
    return summary.median ? intervalText(Estimate{*summary.median, summary.lowerQuartile,
                                                  summary.upperQuartile},
                                         decimals)
                          : numberText({});
}

} // namespace gynseg
