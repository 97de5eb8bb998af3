#include "core/workflows/import_table.h"

#include "core/formats/dicom_items.h"
#include "core/study/audit.h"
#include "core/study/cases.h"
#include "core/workflows/clinical_columns.h"

#include <QHash>
#include <QRegularExpression>
#include <QVariantMap>
#include <algorithm>
#include <numeric>
#include <set>

namespace gynseg {
namespace {

using CaseIds = std::set<Id>;

bool isKeyHeading(const QString& heading)
{
    static const QRegularExpression key(
        "^(case|patient|pat|subject|study|hospital|chart|(medical)?record)?(id|number|no)?$|"
        "^(casename|mrn|pseudonym)$|患者(id|番号)|病历号|住院号");
    return !headingKey(heading).isEmpty() && headingKey(heading).contains(key);
}

/// The study's cases under every name that a table may know them by.
class CaseIndex {
public:
    CaseIndex(Study& study, IdentityStore& identity, const std::vector<Case>& cases)
    {
        for (const Case& entry : cases) {
            const CaseKeys keys = keysOf(study, entry.id);
            const Identifiers who = identity.identifiersOf(keys.patient);
            add(entry.name, entry.name, entry.id);
            add(entry.patient, entry.patient, entry.id);
            add(who["PatientID"], entry.patient, entry.id);
            m_words[entry.id] =
                IdentifyingWords({who["PatientID"], who["PatientName"],
                                  identity.identifiersOf(keys.source)["AccessionNumber"]});
        }
    }

    /// Throws Error unless the key means exactly one case or patient.
    CaseIds find(const QString& key) const
    {
        const QMap<QString, CaseIds> owners =
            m_exact.contains(key) ? m_exact[key] : m_loose.value(looseForm(key));
        if (owners.isEmpty())
            throw Error(Text::tr(
                "it matches no case, pseudonym or record number. Import the images first."));
        CaseIds all;
        for (const CaseIds& ids : owners)
            all.insert(ids.begin(), ids.end());
        if (std::ranges::none_of(owners, [&](const CaseIds& ids) { return ids == all; }))
            throw Error(
                Text::tr(
                    "it could mean %1. Write the number with its leading zeros, or the pseudonym.")
                    .arg(owners.keys().join(", ")));
        return all;
    }

    bool knows(const QString& key) const { return m_loose.contains(looseForm(key)); }
    /// Whether the text names the patient that the key stands for.
    bool identifies(const QString& key, const QString& text) const
    {
        return std::ranges::any_of(m_loose.value(looseForm(key)), [&](const CaseIds& ids) {
            return std::ranges::any_of(ids, [&](Id id) { return m_words.at(id).occurIn(text); });
        });
    }

private:
    /// Spreadsheets drop leading zeros, and some add ".0".
    static QString looseForm(const QString& key)
    {
        static const QRegularExpression padding(R"(^0+(?=.)|\.0$)");
        return key.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(padding);
    }

    void add(const QString& key, const QString& owner, Id id)
    {
        if (key.isEmpty())
            return;
        m_exact[key][owner].insert(id);
        m_loose[looseForm(key)][owner].insert(id);
    }

    QHash<QString, QMap<QString, CaseIds>> m_exact, m_loose;
    std::map<Id, IdentifyingWords> m_words;
};

using Values = std::map<Id, std::map<qsizetype, QString>>;

/// The cells of the matching rows, by case and column.
Values matchRows(const Table& table, qsizetype keyColumn, const CaseIndex& index,
                 const QString& path, TableReport& report)
{
    Values values;
    std::map<Id, int> firstLine;
    for (const Table::Row& row : table.rows) {
        CaseIds ids;
        try {
            if (row.cells.size() > table.header.size())
                throw Error(Text::tr(
                    "it has more cells than the header. Quote cells that hold the separator."));
            ids = index.find(row.cells[keyColumn]);
            ++report.matched;
        } catch (const Error& error) {
            report.unmatched.push_back({path + ':' + QString::number(row.line), messageOf(error)});
        }
        for (const Id id : ids) {
            firstLine.emplace(id, row.line);
            for (qsizetype column = 0; column < table.header.size(); ++column) {
                const QString& cell = row.cells[column];
                if (column == keyColumn || cell.isEmpty() ||
                    values[id].emplace(column, cell).first->second == cell)
                    continue;
                throw Error(Text::tr("lines %1 and %2 give one patient two values of '%3'. Keep "
                                     "one, or match by case name.")
                                .arg(QString::number(firstLine[id]), QString::number(row.line),
                                     table.header[column]));
            }
        }
    }
    return values;
}

/// A field keeps the spelling that the study first saw.
QString fieldName(const QString& heading, const std::vector<Case>& cases)
{
    for (const Case& entry : cases) {
        for (auto name = entry.fields.keyBegin(); name != entry.fields.keyEnd(); ++name) {
            if (QString(*name).replace('_', ' ').compare(QString(heading).replace('_', ' '),
                                                         Qt::CaseInsensitive) == 0)
                return *name;
        }
    }
    return heading;
}

TableReport importRows(Study& study, Table& table, const QString& path,
                       const std::function<bool(const QString&)>& isKey)
{
    requireUsableTable(table);
    IdentityStore identity(study);
    const std::vector<Case> cases = listCases(study, Standing::Excluded);
    const CaseIndex index(study, identity, cases);
    // A plain "ID" or "No" is often just the row's number, so it comes last; a case name comes
    // first.
    std::vector<qsizetype> columns(table.header.size());
    std::iota(columns.begin(), columns.end(), 0);
    const qsizetype keyColumn = std::ranges::max(columns, {}, [&](qsizetype column) {
        const QString heading = headingKey(table.header[column]);
        const auto known = std::ranges::count_if(
            table.rows, [&](const Table::Row& row) { return index.knows(row.cells[column]); });
        return std::tuple(isKey(table.header[column]), known > 0,
                          heading != "id" && heading != "no" && heading != "number", known,
                          heading.startsWith("case"));
    });

    TableReport report;
    std::map<qsizetype, bool> identifies;
    for (const qsizetype column : columns) {
        if (column == keyColumn || table.header[column].isEmpty())
            continue;
        identifies[column] = isKeyHeading(table.header[column]) ||
                             std::ranges::any_of(table.rows,
                                                 [&](const Table::Row& row) {
                                                     return index.identifies(row.cells[keyColumn],
                                                                             row.cells[column]);
                                                 }) ||
                             standardiseColumn(table, column, report.notes);
        table.header[column] = fieldName(table.header[column], cases);
        (identifies[column] ? report.identifiers : report.fields) << table.header[column];
    }
    const Values values = matchRows(table, keyColumn, index, path, report);
    if (report.matched == 0)
        throw Error(Text::tr("no value in its column '%1' is a case, pseudonym or record number of "
                             "this study. Name the right column.")
                        .arg(table.header[keyColumn]));

    const auto store = [&](bool identifiers,
                           const std::function<void(Id, const QString&, const QString&)>& put) {
        for (const auto& [id, cells] : values) {
            for (const auto& [column, cell] : cells) {
                if (identifies.contains(column) && identifies[column] == identifiers)
                    put(id, table.header[column], cell);
            }
        }
    };
    identity.write([&] {
        store(true, [&](Id id, const QString& name, const QString& cell) {
            identity.record(keysOf(study, id).source, {{"column " + name, cell}});
        });
    });
    study.write([&] {
        QMap<QString, QVariantMap> changes;
        store(false, [&](Id id, const QString& name, const QString& cell) {
            if (const QString before = setField(study, id, name, cell); before != cell)
                changes[std::ranges::lower_bound(cases, id, {}, &Case::id)->name][name] =
                    QVariantMap{{"before", before}, {"after", cell}};
        });
        QJsonObject byCase;
        for (const auto& [name, fields] : changes.asKeyValueRange())
            byCase[name] = QJsonObject::fromVariantMap(fields);
        audit(study, "import table",
              {{"fields", report.fields.join(", ")}, {"rows", report.matched}, {"cases", byCase}});
    });
    return report;
}

} // namespace

QString TableReport::summary() const
{
    return Text::tr("Rows matched: %1; unmatched: %2. Fields: %3. Kept apart as identifiers: %4.")
        .arg(QString::number(matched), QString::number(unmatched.size()),
             fields.isEmpty() ? Text::tr("none") : fields.join(", "),
             identifiers.isEmpty() ? Text::tr("none") : identifiers.join(", "));
}

TableReport importTable(Study& study, const QString& path, const QString& keyHeading)
{
    const auto isKey = [&](const QString& heading) {
        return keyHeading.isEmpty() ? isKeyHeading(heading)
                                    : headingKey(heading) == headingKey(keyHeading);
    };
    try {
        Table table = readTable(
            path, [&](const QStringList& cells) { return std::ranges::any_of(cells, isKey); });
        if (table.header.isEmpty())
            throw Error(Text::tr("it has no column such as 'case', 'patient' or 'record number'. "
                                 "Name the column to match by."));
        return importRows(study, table, path, isKey);
    } catch (const Error& error) {
        throw Error(Text::tr("cannot import '%1': %2").arg(path, messageOf(error)));
    }
}

} // namespace gynseg
