#include "core/workflows/clinical_columns.h"

#include "core/base/error.h"
#include "core/formats/table_values.h"

#include <QRegularExpression>

namespace gynseg {

bool isIdentifierHeading(const QString& heading)
{
    static const QRegularExpression identifier(
        "^(patients?|pat|full|first|last|middle|maiden|family|given|sur|fore)?names?$|^initials$|"
        "^(mrn|ssn|dob|acc)$|^accession|^(medical)?record(number|no|id)?$|uid$|"
        "^(patient|hospital|chart|nhs|insurance|national|socialsecurity)(id|number|no)$|"
        "^birth(date|day)$|^date|(?<!candi|up|vali)date$|address|^street|^(zip|post|postal)(code)?$"
        "|"
        "phone|^mobile$|^email|氏名|姓名|名前|患者名|生年月日|出生日期|住所|住址|電話|电话|患者(id|"
        "番号)|病历号|住院号|身份证");
    return headingKey(heading).contains(identifier);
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

void requireDistinctHeadings(const Table& table)
{
    QSet<QString> seen;
    for (const QString& heading : table.header) {
        if (!heading.isEmpty() && seen.contains(heading.toCaseFolded()))
            throw Error(
                Text::tr("it has the column '%1' twice. Rename or remove one.").arg(heading));
        seen << heading.toCaseFolded();
    }
}

} // namespace gynseg
