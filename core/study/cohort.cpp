#include "core/study/cohort.h"

#include "core/base/language.h"
#include "core/study/cases.h"
#include "core/study/groupings.h"

#include <QChar>
#include <QHash>
#include <QProcess>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringList>
#include <QStringMatcher>
#include <QStringView>
#include <algorithm>
#include <future>
#include <numeric>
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
        const auto found = m_codes.constFind(value);
        if (found != m_codes.cend())
            return *found;
        column.values << QString::fromUtf8(value);
        return m_codes[value.toByteArray()] = static_cast<int>(column.values.size() - 1);
    }

    Cohort::Column column;

private:
    QHash<QByteArray, int> m_codes;
};

/// Columns that are indexed by case id, until `Cohort::load` keeps the rows that it lists.
using Columns = std::vector<Cohort::Column>;

Columns fieldColumns(Study& study, std::size_t ids)
{
    std::vector<Coder> coders;
    Coder names({}, 0);
    study.database().scan("SELECT case_id, name, value FROM fields WHERE case_id < ?",
                          {qint64(ids)}, [&](const Cursor& row) {
                              const auto field =
                                  static_cast<std::size_t>(names.codeOf(row.bytes(1)));
                              while (coders.size() <= field)
                                  coders.emplace_back(names.column.values[std::ssize(coders)], ids);
                              coders[field].column.codes[row.number(0)] =
                                  coders[field].codeOf(row.bytes(2));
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
    study.database().scan(sql, {qint64(ids)}, [&](const Cursor& row) {
        if (row.number(0) != owner)
            close();
        owner = row.number(0);
        joined.append(joined.isEmpty() ? "" : ", ").append(row.bytes(1));
    });
    close();
    return std::move(coder.column);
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
    mark("SELECT case_id, iif(min(version_id IS NOT NULL), " + as(ToSettle) +
         ", iif(min(confirms OR version_id IS NOT NULL), " + as(ToConfirm) + ", " + as(Reading) +
         ")) FROM assignments WHERE NOT settled AND case_id < ? GROUP BY case_id");
    return column;
}

/// Digits count as the number that they spell, so that P9 comes before P10.
std::string sortKeyOf(const QString& value)
{
    const QByteArray text = value.toCaseFolded().toUtf8();
    std::string key;
    for (qsizetype i = 0; i < text.size();) {
        qsizetype end = i;
        while (end < text.size() && text[end] >= '0' && text[end] <= '9')
            ++end;
        if (end > i)
            key.append({'0', static_cast<char>(end - i)}).append(text.data() + i, end - i);
        else
            key += text[end++];
        i = end;
    }
    return key;
}

/// The place of each of a column's values; numbers come before text.
std::vector<int> ranksOf(const QStringList& values)
{
    std::vector<std::tuple<double, std::string, int>> keys;
    keys.reserve(values.size());
    for (const QString& value : values) {
        bool numeric = !value.isEmpty() && value.back().isDigit() && !value.front().isLetter();
        const double number = numeric ? value.toDouble(&numeric) : 0;
        keys.emplace_back(numeric ? number : HUGE_VAL, numeric ? std::string() : sortKeyOf(value),
                          std::ssize(keys));
    }
    std::ranges::stable_sort(keys);
    std::vector<int> ranks(keys.size());
    for (std::size_t rank = 0; rank < keys.size(); ++rank)
        ranks[std::get<int>(keys[rank])] = static_cast<int>(rank);
    return ranks;
}

std::function<bool(const QString&)> conditionOf(const QString& relation, const QString& wanted)
{
    if (relation == "=" || relation == "!=")
        return [choices = wanted.split('|'), equal = relation == "="](const QString& value) {
            return choices.contains(value, Qt::CaseInsensitive) == equal;
        };
    bool numeric = false;
    const double limit = wanted.toDouble(&numeric);
    if (!numeric)
        throw Error(
            Text::tr("'%1' is no number to compare with. Write it like age>60.").arg(wanted));
    return [relation, limit](const QString& value) {
        bool known = false;
        const double number = value.toDouble(&known);
        return known && (number == limit ? relation.endsWith('=')
                                         : (number < limit) == relation.startsWith('<'));
    };
}

constexpr auto viewsSetting = "views";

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
        listed(joinedColumn(
            *own, "sequences", ids,
            "SELECT case_id, name FROM series WHERE case_id < ? ORDER BY case_id, name")),
        listed(joinedColumn(*own, "readers", ids,
                            "SELECT DISTINCT case_id, reader FROM assignments WHERE case_id < ? "
                            "ORDER BY case_id, reader")),
        reasons.column,
        numbers};
    for (Column& field : fields.get())
        cohort.columns.push_back(listed(std::move(field)));
    return cohort;
}

const Cohort::Column& Cohort::column(const QString& name) const
{
    // A clinical field may have the name of a fixed column, which "field:" then tells apart.
    const bool field = name.startsWith("field:");
    QStringList known;
    for (const Column& one : columns | std::views::drop(field ? FirstField : 0)) {
        if (one.name.compare(field ? name.mid(6) : name, Qt::CaseInsensitive) == 0 ||
            (&one < &columns[0] + FirstField && term(one.name) == name))
            return one;
        known << one.name;
    }
    throw Error(
        Text::tr("the cohort has no column '%1'. Use one of %2.").arg(name, known.join(", ")));
}

std::vector<int> Cohort::rowsIn(const CohortView& view) const
{
    static const QRegularExpression condition("^(.+?)(<=|>=|!=|=|<|>)(.*)$");
    std::vector<int> rows(ids.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (const QString& part : QProcess::splitCommand(view.query)) {
        const bool negated = part.contains("!=");
        std::vector<char> passes(ids.size());
        const auto pass = [&](const Column& one, const auto& holds) {
            std::vector<char> good(one.values.size());
            std::ranges::transform(one.values, good.begin(), holds);
            // A set or a status also goes by its translated name.
            for (std::size_t i = 0; isTerm(int(&one - columns.data())) && i < good.size(); ++i) {
                const bool other = holds(term(one.values[qsizetype(i)]));
                good[i] = negated ? good[i] && other : good[i] || other;
            }
            for (const int row : rows)
                passes[row] |= good[one.codes[row]];
        };
        if (const QRegularExpressionMatch parts = condition.match(part); parts.hasMatch()) {
            pass(column(parts.captured(1)), conditionOf(parts.captured(2), parts.captured(3)));
        } else {
            const QStringMatcher word(part, Qt::CaseInsensitive);
            for (const Column& one : columns)
                pass(one, [&](const QString& value) { return word.indexIn(value) >= 0; });
        }
        std::erase_if(rows, [&](int row) { return !passes[row]; });
    }
    if (view.sort.isEmpty())
        return rows;

    const Column& key = column(view.sort);
    std::vector<int> ranks = ranksOf(key.values);
    if (&key == &columns[Status])
        std::iota(ranks.begin(), ranks.end(), 0);
    for (int code = 0; code < key.values.size(); ++code)
        ranks[code] = key.values[code].isEmpty() ? std::numeric_limits<int>::max()
                                                 : ranks[code] * (view.descending ? -1 : 1);
    std::ranges::stable_sort(rows, {}, [&](int row) { return ranks[key.codes[row]]; });
    return rows;
}

const QStringList& statusNames()
{
    static const QStringList names{"unread",    "draft",    "reading", "to confirm",
                                   "to settle", "approved", "excluded"};
    return names;
}

QMap<QString, CohortView> savedViews(Study& study)
{
    QMap<QString, CohortView> views;
    const QJsonObject all = fromJsonText(study.setting(viewsSetting).toString());
    for (const QString& name : all.keys())
        views[name] = {all[name]["query"].toString(), all[name]["sort"].toString(),
                       all[name]["descending"].toBool()};
    return views;
}

void saveView(Study& study, const QString& name, const std::optional<CohortView>& view)
{
    if (name.trimmed().isEmpty())
        throw Error(Text::tr("the view has no name. Give it one."));
    study.write([&] {
        QJsonObject all = fromJsonText(study.setting(viewsSetting).toString());
        all.remove(name);
        if (view)
            all[name] = QJsonObject{
                {"query", view->query}, {"sort", view->sort}, {"descending", view->descending}};
        study.setSetting(viewsSetting, toJsonText(all));
    });
}

} // namespace gynseg
