#include "core/workflows/clinical_columns.h"

#include "core/base/error.h"
#include "core/formats/table_values.h"

#include <QRegularExpression>

namespace gynseg {
namespace {

QSet<QString> wordsOf(const QString& text)
{
    static const QRegularExpression gaps(R"([\^=,;:/()\s]+|\.( |$))");
    const QStringList words = text.toCaseFolded().split(gaps, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

/// Whether a heading announces names, numbers, addresses or dates that identify a patient.
bool isIdentifierHeading(const QString& heading)
{
    static const QRegularExpression identifier(
        "name|initials|mrn|^(ssn|dob|acc|tel|fax)$|^accession|^(medical)?record(number|no|id)?$|(?<"
        "!fl|liq)uid$|"
        "(patient|pt|hospital|chart|nhs|insurance|national|security|pathology|specimen|lab|exam|"
        "report)(id|number|no)$|"
        "^birth(date|day)$|^date|(?<!candi|up|vali)date$|address|^street|^(zip|post|postal)(code)?$"
        "|"
        "phone|^mobile$|^email|氏名|姓名|名前|患者名|生年月日|出生日期|住所|住址|電話|电话|患者(id|"
        "番号)|病历号|住院号|身份证|^id$|地址|手机|联系方式|(病案|门诊|检查|影像|病理)号|患者编号|"
        "フリガナ|ふりがな|カルテ|(検査|病理|郵便)番号");
    return headingKey(heading).contains(identifier);
}

} // namespace

IdentifyingWords::IdentifyingWords(const QStringList& identifiers)
    : m_words(wordsOf(identifiers.join(' ')))
{
    // A grade or an age may equal a short number by chance, and anonymisers leave these words.
    m_words -= {"patient", "test", "anonymous", "anonymized", "unknown", "none"};
    m_words.removeIf([](const QString& word) {
        return word.size() < (word.front().isDigit() ? 4 : word.front().unicode() < 0x3000 ? 3 : 2);
    });
}

bool IdentifyingWords::occurIn(const QString& text) const
{
    return m_words.intersects(wordsOf(text));
}

bool standardiseColumn(Table& table, qsizetype column, QStringList& notes)
{
    QString doubt;
    const bool dates = standardiseDates(table, column, doubt);
    if (!doubt.isEmpty())
        notes << doubt;
    if (dates || isIdentifierHeading(table.header[column]))
        return true;
    standardiseNumbers(table, column);
    return false;
}

void requireUsableTable(const Table& table)
{
    if (table.rows.empty())
        throw Error(Text::tr("it has a header and no rows. Check that it is the right file."));
    QSet<QString> seen;
    for (const QString& heading : table.header) {
        if (!heading.isEmpty() && seen.contains(heading.toCaseFolded()))
            throw Error(
                Text::tr("it has the column '%1' twice. Rename or remove one.").arg(heading));
        seen << heading.toCaseFolded();
    }
}

} // namespace gynseg
