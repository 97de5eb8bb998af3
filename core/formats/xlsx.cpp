#include "core/formats/xlsx.h"

#include "core/formats/image_limits.h"
#include "core/formats/zip_archive.h"

#include <QLatin1StringView>

#include <QChar>
#include <QDate>
#include <QDateTime>
#include <QMap>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamAttribute>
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
QString textWithin(QXmlStreamReader& xml, int depth = 0)
{
    if (depth > 8)
        throwDamagedImage();
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"r" || xml.name() == u"is")
            text += textWithin(xml, depth + 1);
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
        forEachElement(part("xl/_rels/workbook.xml.rels"), [&](const QString&,
                                                               QXmlStreamReader& xml) {
            const QString target = attribute(xml, "Target");
            targets[attribute(xml, "Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        forEachElement(part("xl/workbook.xml"), [&](const QString& name, QXmlStreamReader& xml) {
            if (name == "workbookPr")
                m_from1904 =
                    attribute(xml, "date1904") == "1" || attribute(xml, "date1904") == "true";
            else if (name == "sheet" && !attribute(xml, "state").contains("idden"))
                sheets << targets[attribute(xml, "id")];
        });
        forEachElement(part("xl/sharedStrings.xml"),
                       [&](const QString& name, QXmlStreamReader& xml) {
                           if (name == "si")
                               m_strings << textWithin(xml);
                       });
        readFormats();
    }

    std::vector<Table::Row> rowsOf(const QString& sheet)
    {
        std::vector<Table::Row> rows;
        forEachElement(part(sheet), [&](const QString& name, QXmlStreamReader& xml) {
            if (name == "row")
                rows.push_back({std::max(attribute(xml, "r").toInt(),
                                         rows.empty() ? 1 : rows.back().line + 1)});
            if (name != "c" || rows.empty())
                return;
            qsizetype column = 0;
            for (const QChar letter : attribute(xml, "r").left(3))
                column = letter.isUpper() ? column * 26 + letter.unicode() - 'A' + 1 : column;
            QStringList& cells = rows.back().cells;
            requireSensibleTable(
                m_cells += static_cast<double>(std::max<qsizetype>(1, column - cells.size())));
            cells.resize(std::max(column - 1, cells.size()));
            cells << cellText(xml).trimmed();
        });
        return rows;
    }

    QStringList sheets;

private:
    /// All parts share one allowance.
    QByteArray part(const QString& name)
    {
        const QByteArray bytes = m_zip.read(name, m_allowance);
        m_allowance -= bytes.size();
        return bytes;
    }

    void readFormats()
    {
        QMap<int, QString> codes;
        // The built-in date formats, with those of the East Asian versions.
        for (const int id : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58})
            codes[id] = "yyyy";
        bool cellFormats = false;
        forEachElement(part("xl/styles.xml"), [&](const QString& name, QXmlStreamReader& xml) {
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
        return format.size() < 100 && format.count('0') == format.size()
                   ? number.rightJustified(format.size(), '0')
                   : number;
    }

    ZipArchive m_zip;
    quint64 m_allowance = 200'000'000;
    double m_cells = 0;
    bool m_from1904 = false;
    QStringList m_strings;
    QStringList m_formats;
};

} // namespace

void requireSensibleTable(double cells)
{
    if (cells > 5e6)
        throw Error(Text::tr("it has more than 5 million cells. Divide it, or remove the columns "
                             "that are not needed."));
}

std::vector<std::vector<Table::Row>> readWorkbook(const QString& path)
{
    Workbook workbook(path);
    std::vector<std::vector<Table::Row>> sheets;
    for (const QString& sheet : workbook.sheets)
        sheets.push_back(workbook.rowsOf(sheet));
    return sheets;
}

} // namespace gynseg
