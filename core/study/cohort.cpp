#include "core/study/cohort.h"

#include "core/study/cases.h"
#include "core/study/groupings.h"

#include <QHash>
#include <QStringList>
#include <algorithm>
#include <format>
#include <future>
#include <ranges>

namespace gynseg {
namespace {

using Cursor = Database::Cursor;

enum Stage { Unread, Draft, Reading, ToConfirm, ToSettle, Approved, Excluded };

/// Fills a column, and knows its values by their stored bytes.
class Coder {
public:
    Coder(const QString& name, std::size_t rows)
        : column{.name = name, .codes = std::vector<int>(rows)}
    {
        m_codes[QByteArray()] = 0;
    }

    int codeOf(QByteArrayView value)
    {
        if (value == m_last.first)
            return m_last.second;
        auto found = m_codes.constFind(value);
        if (found == m_codes.cend()) {
            found = m_codes.insert(value.toByteArray(), static_cast<int>(column.values.size()));
            column.values << QString::fromUtf8(value);
        }
        m_last = {found.key(), *found};
        return *found;
    }

    Cohort::Column column;

private:
    QHash<QByteArray, int> m_codes;
    std::pair<QByteArrayView, int> m_last;
};

/// Columns that are indexed by case id, until `Cohort::load` keeps the rows that it lists.
using Columns = std::vector<Cohort::Column>;

Columns fieldColumns(Study& study, std::size_t ids)
{
    std::vector<Coder> coders;
    Coder names({}, 0);
    // A WHERE would cost a comparison of records for each row.
    study.database().scan("SELECT case_id, name, value FROM fields", {}, [&](const Cursor& row) {
        const auto field = static_cast<std::size_t>(names.codeOf(row.bytes(1)));
        while (coders.size() <= field)
            coders.emplace_back(names.column.values[std::ssize(coders)], ids);
        if (const Id id = row.number(0); std::cmp_less(id, ids))
            coders[field].column.codes[id] = coders[field].codeOf(row.bytes(2));
    });
    Columns columns;
    for (Coder& coder : coders | std::views::drop(1))
        columns.push_back(std::move(coder.column));
    for (const Grouping& grouping : listGroupings(study)) {
        const auto source = std::ranges::find(columns, grouping.field, &Cohort::Column::name);
        if (source == columns.end())
            continue;
        Coder grouped(grouping.name, ids);
        std::vector<int> codes;
        for (const QString& value : source->values)
            codes.push_back(grouped.codeOf(grouping.groupOf(value).toUtf8()));
        std::ranges::transform(source->codes, grouped.column.codes.begin(),
                               [&](int code) { return codes[code]; });
        columns.push_back(std::move(grouped.column));
    }
    std::ranges::sort(columns, {}, &Cohort::Column::name);
    return columns;
}

/// Of a query that gives case ids in order, each with a text.
Cohort::Column joinedColumn(Study& study, const QString& name, std::size_t ids,
                            const std::string& sql)
{
    Coder coder(name, ids);
    QByteArray joined;
    Id owner = 0;
    const auto close = [&] {
        coder.column.codes[owner] = coder.codeOf(joined);
        joined.resize(0);
    };
    study.database().scan(sql, {}, [&](const Cursor& row) {
        if (const Id id = row.number(0); id != owner) {
            close();
            owner = std::cmp_less(id, ids) ? id : 0;
        }
        joined.append(joined.isEmpty() ? "" : ", ").append(row.bytes(1));
    });
    close();
    return std::move(coder.column);
}

/// SQL for the id and the stage of each case whose id meets the condition and whose reads are open.
std::string stagesOfReads(const std::string& condition)
{
    return std::format("SELECT case_id, iif(min(version_id IS NOT NULL), {}, iif(min(confirms OR "
                       "version_id IS NOT NULL), {}, {})) FROM assignments WHERE NOT settled AND "
                       "case_id {} GROUP BY case_id",
                       int(ToSettle), int(ToConfirm), int(Reading), condition);
}

Cohort::Column statusColumn(Study& study, std::size_t ids)
{
    Cohort::Column column{"status", statusNames(), std::vector<int>(ids, Unread)};
    const auto mark = [&](const std::string& sql) {
        study.database().scan(sql, {qint64(ids)}, [&](const Cursor& row) {
            column.codes[row.number(0)] = static_cast<int>(row.number(1));
        });
    };
    const auto as = [](Stage stage) { return std::to_string(stage); };
    mark("SELECT case_id, " + as(Draft) +
         " FROM reads r WHERE author_kind = 'reader' AND +case_id < ? AND " +
         std::string(hasDraftCondition));
    mark("SELECT case_id, " + as(Approved) +
         " FROM ground_truths WHERE structure = 'tumour' AND case_id < ?");
    mark(stagesOfReads("< ?"));
    return column;
}

} // namespace

Cohort Cohort::load(const Study& study)
{
    const auto own = Study::open(study.folder());
    const auto ids = static_cast<std::size_t>(
        own->database().value("SELECT max(id) FROM cases").toLongLong() + 1);
    auto fields = std::async(std::launch::async,
                             [&] { return fieldColumns(*Study::open(study.folder()), ids); });

    Cohort cohort;
    Column names{"case"}, numbers{"number"}, patients{"patient"};
    Coder sets("set", 0), modalities("modality", 0), reasons("reason", 0);
    std::vector<std::pair<int, int>> ofPatient;
    own->database().scan("SELECT id, name, split FROM patients ORDER BY id", {},
                         [&](const Cursor& row) {
                             ofPatient.resize(row.number(0) + 1);
                             ofPatient.back() = {patients.values.size(), sets.codeOf(row.bytes(2))};
                             patients.values << row.text(1);
                         });
    Column status = statusColumn(*own, ids);
    own->database().scan("SELECT id, name, patient_id, modality, standing, reason FROM cases WHERE "
                         "standing < 2 AND id < ? ORDER BY id",
                         {qint64(ids)}, [&](const Cursor& row) {
                             const Id id = cohort.ids.emplace_back(row.number(0));
                             names.codes.push_back(static_cast<int>(names.values.size()));
                             names.values << row.text(1);
                             numbers.values << QString::number(id);
                             patients.codes.push_back(ofPatient.at(row.number(2)).first);
                             sets.column.codes.push_back(ofPatient[row.number(2)].second);
                             modalities.column.codes.push_back(modalities.codeOf(row.bytes(3)));
                             reasons.column.codes.push_back(reasons.codeOf(row.bytes(5)));
                             if (row.number(4) != 0)
                                 status.codes[id] = Excluded;
                         });
    numbers.codes = names.codes;

    const auto listed = [&](Column byId) {
        for (std::size_t row = 0; row < cohort.ids.size(); ++row)
            byId.codes[row] = byId.codes[cohort.ids[row]];
        byId.codes.resize(cohort.ids.size());
        return byId;
    };
    cohort.columns = {
        names,
        patients,
        sets.column,
        listed(std::move(status)),
        modalities.column,
        listed(joinedColumn(*own, "sequences", ids,
                            "SELECT case_id, name FROM series ORDER BY case_id, name")),
        listed(joinedColumn(
            *own, "readers", ids,
            "SELECT DISTINCT case_id, reader FROM assignments ORDER BY case_id, reader")),
        reasons.column,
        numbers};
    for (Column& field : fields.get())
        cohort.columns.push_back(listed(std::move(field)));
    return cohort;
}

QString statusOfReads(Study& study, Id caseId)
{
    const auto rows = study.database().rows(stagesOfReads("= ?"), {caseId});
    return rows.empty() ? QString() : statusNames().at(rows[0][1].toInt());
}

const QStringList& statusNames()
{
    static const QStringList names{"unread",    "draft",    "reading", "to confirm",
                                   "to settle", "approved", "excluded"};
    return names;
}

} // namespace gynseg
