#include "core/base/language.h"
#include "core/study/cohort.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStringMatcher>
#include <algorithm>
#include <numeric>
#include <ranges>

namespace gynseg {
namespace {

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
