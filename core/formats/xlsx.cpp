#include "core/formats/xlsx.h"

#include "core/formats/image_limits.h"
#include "core/formats/zip_archive.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

namespace gynseg {
namespace {

/// Calls `visit(name, xml)` at the start of each element.
template <typename Visit>
void forEachElement(const QByteArray& bytes, Visit visit)
{
    QXmlStreamReader xml(bytes);
    while (!bytes.isEmpty() && !xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit(xml.name().toString(), xml);
    }
    if (xml.hasError())
        throwDamagedImage();
}

QString attribute(const QXmlStreamReader& xml, const char* name)
{
    for (const QXmlStreamAttribute& one : xml.attributes()) {
        if (one.name() == QLatin1StringView(name))
            return one.value().toString();
    }
    return {};
}

/// The text within the current element, without formulas and the readings above Japanese text.
QString textWithin(QXmlStreamReader& xml)
{
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"r" || xml.name() == u"is")
            text += textWithin(xml);
        else
            xml.skipCurrentElement();
    }
    return text.remove("_x000D_");
}

class Workbook {
public:
    explicit Workbook(const QString& path) : m_zip(path)
    {
        QMap<QString, QString> targets;
        forEachElement(m_zip.read("xl/_rels/workbook.xml.rels"), [&](const QString&,
                                                                     QXmlStreamReader& xml) {
            const QString target = attribute(xml, "Target");
            targets[attribute(xml, "Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        forEachElement(m_zip.read("xl/workbook.xml"),
                       [&](const QString& name, QXmlStreamReader& xml) {
                           if (name == "workbookPr")
                               m_from1904 = attribute(xml, "date1904") == "1" ||
                                            attribute(xml, "date1904") == "true";
                           else if (name == "sheet" && !attribute(xml, "state").contains("idden"))
                               sheets << targets[attribute(xml, "id")];
                       });
        forEachElement(m_zip.read("xl/sharedStrings.xml"),
                       [&](const QString& name, QXmlStreamReader& xml) {
                           if (name == "si")
                               m_strings << textWithin(xml);
                       });
        readFormats();
    }

    std::vector<Table::Row> rowsOf(const QString& sheet) const
    {
        std::vector<Table::Row> rows;
        forEachElement(m_zip.read(sheet), [&](const QString& name, QXmlStreamReader& xml) {
            if (name == "row")
                rows.push_back({std::max(attribute(xml, "r").toInt(),
                                         rows.empty() ? 1 : rows.back().line + 1)});
            if (name != "c" || rows.empty())
                return;
            qsizetype column = 0;
            for (const QChar letter : attribute(xml, "r").left(3))
                column = letter.isUpper() ? column * 26 + letter.unicode() - 'A' + 1 : column;
            QStringList& cells = rows.back().cells;
            cells.resize(std::max(column - 1, cells.size()));
            cells << cellText(xml).trimmed();
        });
        return rows;
    }

    QStringList sheets;

private:
    void readFormats()
    {
        QMap<int, QString> codes;
        // The built-in date formats, with those of the East Asian versions.
        for (const int id : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58})
            codes[id] = "yyyy";
        bool cellFormats = false;
        forEachElement(m_zip.read("xl/styles.xml"),
                       [&](const QString& name, QXmlStreamReader& xml) {
                           static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.)");
                           if (name == "numFmt")
                               codes[attribute(xml, "numFmtId").toInt()] =
                                   attribute(xml, "formatCode").remove(literals).toLower();
                           else if (name == "cellXfs" || name == "cellStyleXfs")
                               cellFormats = name == "cellXfs";
                           else if (name == "xf" && cellFormats)
                               m_formats << codes[attribute(xml, "numFmtId").toInt()];
                       });
    }

    QString cellText(QXmlStreamReader& xml) const
    {
        const QString type = attribute(xml, "t");
        const QString format = m_formats.value(attribute(xml, "s").toInt());
        const QString text = textWithin(xml);
        if (type == "s")
            return m_strings.value(text.toInt());
        if (type == "b")
            return text == "1" ? "TRUE" : "FALSE";
        if (text.isEmpty() || !(type.isEmpty() || type == "n"))
            return text;
        const double value = text.toDouble();
        if ((format.contains('y') || format.contains('d')) && std::abs(value) < 3e6)
            return (m_from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30))
                .addDays(qint64(value))
                .toString(Qt::ISODate);
        const QString number = QString::number(value, 'g', 15); // all that a spreadsheet shows
        return format.count('0') == format.size() ? number.rightJustified(format.size(), '0')
                                                  : number;
    }

    ZipArchive m_zip;
    bool m_from1904 = false;
    QStringList m_strings;
    QStringList m_formats;
};

} // namespace

std::vector<std::vector<Table::Row>> readWorkbook(const QString& path)
{
    const Workbook workbook(path);
    std::vector<std::vector<Table::Row>> sheets;
    for (const QString& sheet : workbook.sheets)
        sheets.push_back(workbook.rowsOf(sheet));
    return sheets;
}

} // namespace gynseg
