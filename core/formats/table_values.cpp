#include "core/formats/table_values.h"

#include "core/base/error.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace gynseg {
namespace {

enum class DayOrder { DayFirst, MonthFirst };

int monthNamed(const QString& word)
{
    for (int month = 1; month <= 12; ++month) {
        if (word.size() >= 3 && QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive))
            return month;
    }
    return 0;
}

/// Invalid if the text is no date when read in this order.
QDate dateOf(QString text, DayOrder order)
{
    static const QRegularExpression time(R"([ T]\d{1,2}:\d\d.*$)");
    static const QRegularExpression form(
        R"(^(\d{1,4}|[A-Za-z]{3,9})(?:st|nd|rd|th)?([-/. 年]) ?(\d{1,2}|[A-Za-z]{3,9})(?:st|nd|rd|th)?(?:[-/., 月]) ?(\d{1,4})日?$)");
    static const QRegularExpression compact(R"(^((?:19|20)\d\d)(\d\d)(\d\d)$)");
    text = text.normalized(QString::NormalizationForm_KC);
    const QRegularExpressionMatch match =
        form.match(text.remove(time).replace(compact, R"(\1-\2-\3)"));
    const QString first = match.captured(1);
    const QString second = match.captured(3);
    const QString third = match.captured(4);
    if (first.size() == 4 && first.front().isDigit())
        return {first.toInt(), std::max(second.toInt(), monthNamed(second)), third.toInt()};
    if (third.size() != 2 && third.size() != 4)
        return {};
    int year = third.toInt();
    if (third.size() == 2) // clinical dates lie in the past
        year += 2000 + year > QDate::currentDate().year() ? 1900 : 2000;
    if (monthNamed(first) != 0)
        return {year, monthNamed(first), second.toInt()};
    if (monthNamed(second) != 0)
        return {year, monthNamed(second), first.toInt()};
    if (order == DayOrder::DayFirst || match.captured(2) == ".")
        return {year, second.toInt(), first.toInt()};
    return {year, first.toInt(), second.toInt()};
}

/// Empty if the text is no number with this decimal mark.
QString numberOf(QString text, QChar decimal)
{
    static const auto formWith = [](const QString& mark, const QString& group) {
        return QRegularExpression(
            QString(R"(^[-+]?((\d+|[1-9]\d{0,2}([%2' ]\d{3})+)([%1]\d+)?|[%1]\d+)([eE][-+]?\d+)?$)")
                .arg(mark, group));
    };
    static const QRegularExpression withPoint = formWith(".", ",");
    static const QRegularExpression withComma = formWith(",", ".");
    text = text.normalized(QString::NormalizationForm_KC); // full-width digits, narrow spaces
    if (!text.replace(u'−', '-').contains(decimal == '.' ? withPoint : withComma))
        return {};
    return text
        .removeIf([&](QChar c) {
            return c != decimal && (c.isSpace() || QStringView(u".,'").contains(c));
        })
        .replace(decimal, '.');
}

/// The rows whose cell has a digit. The others hold words for "missing", which stay as they are.
std::vector<Table::Row*> rowsWithDigits(Table& table, qsizetype column)
{
    std::vector<Table::Row*> rows;
    for (Table::Row& row : table.rows) {
        if (std::ranges::any_of(row.cells[column], [](QChar c) { return c.isDigit(); }))
            rows.push_back(&row);
    }
    return rows;
}

/// The decimal mark that the table's unambiguous numbers agree on.
QChar usualDecimalMark(const Table& table)
{
    QSet<QChar> marks;
    for (const Table::Row& row : table.rows) {
        for (const QString& cell : row.cells) {
            const bool point = !numberOf(cell, '.').isEmpty();
            if (point == numberOf(cell, ',').isEmpty())
                marks << (point ? '.' : ',');
        }
    }
    return marks.size() == 1 ? *marks.begin() : QChar();
}

} // namespace

bool standardiseDates(Table& table, qsizetype column, QString& doubt)
{
    const std::vector<Table::Row*> rows = rowsWithDigits(table, column);
    const auto dates = [&](DayOrder order) {
        return std::ranges::count_if(rows, [&](const Table::Row* row) {
            return dateOf(row->cells[column], order).isValid();
        });
    };
    const auto dayFirst = dates(DayOrder::DayFirst);
    const auto monthFirst = dates(DayOrder::MonthFirst);
    if (2 * std::max(dayFirst, monthFirst) <= std::ssize(rows))
        return false;
    const auto twoWays = std::ranges::find_if(rows, [&](const Table::Row* row) {
        return dateOf(row->cells[column], DayOrder::DayFirst) !=
               dateOf(row->cells[column], DayOrder::MonthFirst);
    });
    if (dayFirst == monthFirst && twoWays != rows.end()) {
        doubt =
            Text::tr(
                "the dates in '%1' could start with the day or the month (line %2), so they are "
                "kept as written. Write them as YYYY-MM-DD.")
                .arg(table.header[column], QString::number((*twoWays)->line));
        return true;
    }
    for (Table::Row* row : rows) {
        if (const QDate date =
                dateOf(row->cells[column],
                       dayFirst > monthFirst ? DayOrder::DayFirst : DayOrder::MonthFirst);
            date.isValid())
            row->cells[column] = date.toString(Qt::ISODate);
    }
    return true;
}

void standardiseNumbers(Table& table, qsizetype column)
{
    const std::vector<Table::Row*> rows = rowsWithDigits(table, column);
    const auto numbers = [&](QChar mark) {
        return std::ranges::count_if(rows, [&](const Table::Row* row) {
            return !numberOf(row->cells[column], mark).isEmpty();
        });
    };
    const auto withPoint = numbers('.');
    const auto withComma = numbers(',');
    if (table.typed || 2 * std::max(withPoint, withComma) <= std::ssize(rows))
        return;
    QChar mark = withComma > withPoint ? ',' : '.';
    const auto twoWays = std::ranges::find_if(rows, [&](const Table::Row* row) {
        const QString point = numberOf(row->cells[column], '.');
        const QString comma = numberOf(row->cells[column], ',');
        return !point.isEmpty() && !comma.isEmpty() && point != comma;
    });
    if (withPoint == withComma && twoWays != rows.end()) {
        const QString& cell = (*twoWays)->cells[column];
        mark = usualDecimalMark(table);
        if (mark.isNull() && cell.contains('.') && table.separator != ';')
            mark = '.';
        if (mark.isNull()) {
            throw Error(
                Text::tr("'%1' on line %2 could have decimals or thousands. Write '%3' without "
                         "thousands separators, or save the table as xlsx.")
                    .arg(cell, QString::number((*twoWays)->line), table.header[column]));
        }
    }
    for (Table::Row* row : rows) {
        QString& cell = row->cells[column];
        for (const QString& reading :
             {numberOf(cell, mark), numberOf(cell, mark == '.' ? ',' : '.'), cell}) {
            if (!reading.isEmpty()) {
                cell = reading;
                break;
            }
        }
    }
}

} // namespace gynseg
