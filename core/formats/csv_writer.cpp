#include "core/formats/csv_writer.h"

#include "core/base/files.h"
#include "core/formats/table.h"

namespace gynseg {

void writeCsv(const QString& path, const Sheet& sheet)
{
    QString csv(QChar::ByteOrderMark);
    for (const QVariantList& row : sheet) {
        QStringList cells;
        for (const QVariant& value : row) {
            QString cell = value.toString();
            if (value.typeId() == QMetaType::QString && startsFormula(cell))
                cell.prepend('\'');
            const bool quote = std::ranges::any_of(
                cell, [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); });
            cells << (quote ? '"' + cell.replace('"', "\"\"") + '"' : cell);
        }
        csv += cells.join(',') + "\r\n";
    }
    writeFile(path, csv.toUtf8());
}

} // namespace gynseg
