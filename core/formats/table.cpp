#include "core/formats/table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/xlsx.h"

#include <QChar>
#include <QFileInfo>
#include <QStringConverter>
#include <QStringDecoder>
#include <QStringView>
#include <algorithm>

namespace gynseg {
namespace {

struct Parsed {
    std::vector<Table::Row> rows;
    int unclosedQuoteLine = 0;
};

/// Undoes the two ways of making a spreadsheet keep text: '=1+1 and ="007".
QString unguarded(const QString& cell)
{
    if (cell.size() > 2 && cell.startsWith("=\"") && cell.endsWith('"') && cell.count('"') == 2)
        return cell.sliced(2).chopped(1);
    return cell.startsWith('\'') && startsFormula(QStringView(cell).sliced(1)) ? cell.sliced(1)
                                                                               : cell;
}

Parsed parse(QStringView text, QChar separator)
{
    Parsed parsed;
    Table::Row row{.line = 1};
    QString cell;
    bool quoted = false;
    int line = 1;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar c = i < text.size() ? text[i] : QChar('\n');
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (c == '\r' && next == '\n')
            continue;
        const bool endsLine = c == '\n' || c == '\r';
        line += endsLine;
        if (quoted && c == '"' && next == '"') {
            cell += text[++i];
        } else if (c == '"' && (quoted || QStringView(cell).trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (quoted || (c != separator && !endsLine)) {
            cell += c;
        } else {
            row.cells << unguarded(std::exchange(cell, {}).trimmed());
            if (endsLine)
                parsed.rows.push_back(std::exchange(row, {.line = line}));
        }
    }
    parsed.unclosedQuoteLine = quoted ? row.line : 0;
    return parsed;
}

Table tableOf(std::vector<Table::Row> rows, const std::function<bool(const QStringList&)>& isHeader)
{
    Table table;
    for (Table::Row& row : rows) {
        while (!row.cells.isEmpty() && row.cells.back().isEmpty())
            row.cells.removeLast();
        if (table.header.isEmpty()) {
            if (row.cells.size() > 1 && isHeader(row.cells))
                std::ranges::transform(row.cells, std::back_inserter(table.header),
                                       [](const QString& cell) { return cell.simplified(); });
        } else if (!row.cells.isEmpty() && row.cells != table.header) {
            requireSensibleTable(
                static_cast<double>((table.rows.size() + 1) * table.header.size()));
            row.cells.resize(std::max(row.cells.size(), table.header.size()));
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

} // namespace

QString headingKey(const QString& heading)
{
    return heading.normalized(QString::NormalizationForm_KC).toCaseFolded().removeIf([](QChar c) {
        return !c.isLetterOrNumber();
    });
}

bool startsFormula(QStringView text)
{
    text = text.trimmed();
    return !text.isEmpty() && QStringView(u"=+-@").contains(text.front());
}

Table readTable(const QString& path, const std::function<bool(const QStringList&)>& isHeader)
{
    if (QFileInfo(path).size() > 100'000'000)
        throw Error(Text::tr("it is larger than 100 MB, which no table may be. Divide it."));
    const QByteArray bytes = readFile(path);
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        throw Error(
            Text::tr("it is an old or protected Excel file. Save it as xlsx, without a password."));
    if (bytes.startsWith("PK\3\4")) {
        Table table;
        for (std::vector<Table::Row>& sheet : readWorkbook(path)) {
            if (table.header.isEmpty())
                table = tableOf(std::move(sheet), isHeader);
        }
        table.typed = true;
        return table;
    }
    QStringDecoder decode(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = QString(decode(bytes)).replace(QChar::Nbsp, ' ');
    if (decode.hasError())
        throw Error(Text::tr("it is not UTF-8 text. Save it as \"CSV UTF-8\" or as xlsx."));

    const auto marks = [&](char mark) { return static_cast<double>(bytes.count(mark)); };
    requireSensibleTable(std::max({marks(','), marks(';'), marks('\t'), marks('|')}) +
                         std::max(marks('\n'), marks('\r')));
    Table best;
    int unclosedQuoteLine = 0;
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        Parsed parsed = parse(text, separator);
        Table table = tableOf(std::move(parsed.rows), isHeader);
        if (table.header.size() > best.header.size()) {
            best = std::move(table);
            best.separator = separator;
            unclosedQuoteLine = parsed.unclosedQuoteLine;
        }
    }
    if (unclosedQuoteLine > 0) {
        throw Error(Text::tr("a quotation mark on line %1 is never closed. Close or remove it.")
                        .arg(unclosedQuoteLine));
    }
    return best;
}

} // namespace gynseg
