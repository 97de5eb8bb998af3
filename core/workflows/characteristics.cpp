#include "core/workflows/characteristics.h"

#include "core/base/language.h"
#include "core/statistics/group_tests.h"

#include <QSet>
#include <algorithm>

namespace gynseg {

namespace {

using Fields = QMap<QString, QString>;

bool expectsFive(const CountTable& counts)
{
    std::vector<double> columns(counts.front().size());
    double fewest = HUGE_VAL;
    for (const std::vector<int>& row : counts) {
        std::ranges::transform(row, columns, columns.begin(), std::plus());
        fewest = std::min(fewest, std::reduce(row.begin(), row.end(), 0.0));
    }
    return fewest * std::ranges::min(columns) >= 5 * std::reduce(columns.begin(), columns.end());
}

class Characteristics {
public:
    explicit Characteristics(const std::vector<Case>& cases)
    {
        std::map<Split, qint64> caseCounts;
        for (const Case& entry : cases | std::views::reverse) {
            ++caseCounts[entry.split];
            Fields& own = m_sets[entry.split][entry.patientId];
            for (const auto& [name, value] : entry.fields.asKeyValueRange()) {
                if (!value.isEmpty())
                    own[name] = value;
            }
        }
        table.text = {{Text::tr("Characteristic")}, {Text::tr("Patients")}, {Text::tr("Cases")}};
        for (const auto& [split, patients] : m_sets) {
            table.text[0] << (m_sets.size() == 1 && split == Split::None ? Text::tr("All")
                                                                         : setLabel(split));
            table.text[1] << QString::number(patients.size());
            table.text[2] << QString::number(caseCounts[split]);
            table.data.append({"patients",
                               {},
                               splitName(split),
                               qint64(patients.size()),
                               {},
                               {},
                               {},
                               {},
                               {},
                               {}});
        }
        table.text[0] << Text::tr("p") << Text::tr("Method");
    }

    void add(const QString& field, bool chosen)
    {
        QStringList all;
        for (const auto& [split, patients] : m_sets) {
            for (const auto& [id, fields] : patients)
                all << fields.value(field);
        }
        const bool missing = all.removeAll(QString()) > 0;
        all.removeDuplicates();
        std::ranges::sort(all, [](const QString& first, const QString& second) {
            return std::pair(first.toDouble(), first) < std::pair(second.toDouble(), second);
        });
        if (isMeasurement(all))
            addMeasurement(field);
        else if (!all.isEmpty() && (chosen || (all.size() + missing > 1 && all.size() <= 12)))
            addCategories(field, all);
        else
            return;
        if (missing)
            addCounts(field, {}, QVariantList(4));
    }

    ResultTable table{
        "characteristics",
        Text::tr("Characteristics of the patients: mean ± SD, or number (%)"),
        {},
        {{"field", "value", "set", "n", "mean", "sd", "test", "p", "p_fisher", "p_chi_square"}}};

private:
    /// Of the patients who have a set.
    template <typename Sample>
    std::vector<Sample> compared(std::vector<Sample> bySet) const
    {
        if (m_sets.contains(Split::None))
            bySet.erase(bySet.begin());
        return bySet;
    }

    void addMeasurement(const QString& field)
    {
        std::vector<std::vector<double>> samples;
        for (const auto& [split, patients] : m_sets) {
            samples.emplace_back();
            for (const auto& [id, fields] : patients) {
                if (fields.contains(field))
                    samples.back().push_back(fields[field].toDouble());
            }
        }
        // Between two sets, this is Student's test.
        const std::optional<TestResult> test = oneWayAnova(compared(samples));
        const auto p = test ? std::optional(test->p) : std::nullopt;
        const QString name = !p ? QString() : compared(samples).size() == 2 ? "t-test" : "ANOVA";
        table.text.append({field});
        auto set = m_sets.begin();
        for (const std::vector<double>& sample : samples) {
            const Summary summary = summarise(sample);
            const double size = std::abs(summary.mean.value_or(0)) + summary.sd.value_or(0);
            table.text.back() << spreadText(summary, size >= 10 ? 1 : size >= 1 ? 2 : 3);
            table.data.append({field,
                               {},
                               splitName(set++->first),
                               qint64(summary.count),
                               orNull(summary.mean),
                               orNull(summary.sd),
                               name,
                               orNull(p),
                               {},
                               {}});
        }
        table.text.back() << probabilityText(p) << term(name);
    }

    std::vector<int> countsOf(const QString& field, const QString& value) const
    {
        std::vector<int> counts;
        for (const auto& [split, patients] : m_sets)
            counts.push_back(static_cast<int>(std::ranges::count_if(
                patients, [&](const auto& one) { return one.second.value(field) == value; })));
        return counts;
    }

    void addCategories(const QString& field, const QStringList& values)
    {
        CountTable counts;
        for (const QString& value : values)
            counts.push_back(compared(countsOf(field, value)));
        const bool several = counts.front().size() > 1;
        const std::optional<TestResult> test = several ? chiSquareTest(counts) : std::nullopt;
        const auto chiSquare = test ? std::optional(test->p) : std::nullopt;
        const std::optional<double> fisher = test ? fisherExactTest(counts) : std::nullopt;
        const bool exact = fisher && (counts.front().size() == 2 || !expectsFive(counts));
        const std::optional<double> p = exact ? fisher : chiSquare;
        const QString name = !p ? QString() : exact ? "Fisher" : "chi-square";
        table.text << (QStringList{field} << QStringList(qsizetype(m_sets.size()), {})
                                          << probabilityText(p) << term(name));
        for (const QString& value : values)
            addCounts(field, value, {name, orNull(p), orNull(fisher), orNull(chiSquare)});
    }

    void addCounts(const QString& field, const QString& value, const QVariantList& test)
    {
        table.text.append({"    " + (value.isEmpty() ? Text::tr("missing") : value)});
        auto set = m_sets.begin();
        for (const int count : countsOf(field, value)) {
            table.text.back() << QString("%1 (%2)").arg(count).arg(
                100.0 * count / static_cast<double>(set->second.size()), 0, 'f', 1);
            table.data << QVariantList{field, orNull(value), splitName(set++->first), count, {},
                                       {}} +
                              test;
        }
    }

    std::map<Split, std::map<Id, Fields>> m_sets;
};

} // namespace

QString setLabel(Split split)
{
    return QStringList{Text::tr("No set"), Text::tr("Training"), Text::tr("Validation"),
                       Text::tr("Test")}[static_cast<int>(split)];
}

bool isMeasurement(const QStringList& values)
{
    return QSet(values.begin(), values.end()).size() > 6 &&
           std::ranges::all_of(values, [](const QString& value) {
               bool numeric = false;
               return std::isfinite(value.toDouble(&numeric)) && numeric;
           });
}

void requireFields(const std::vector<Case>& cases, const QStringList& fields)
{
    const QStringList known = fieldNamesOf(cases);
    for (const QString& name : fields) {
        if (!known.contains(name))
            throw Error(Text::tr("no case has a field '%1'. 'gynseg cases' lists them.").arg(name));
    }
}

ResultTables characteristicsOf(const std::vector<Case>& cases, const QStringList& fields)
{
    requireFields(cases, fields);
    Characteristics made(cases);
    for (const QString& field : fields.isEmpty() ? fieldNamesOf(cases) : fields)
        made.add(field, !fields.isEmpty());
    for (QStringList& row : made.table.text)
        row.resize(made.table.text.front().size());
    return {{made.table}};
}

ResultTable progressOf(const Cohort& cohort)
{
    std::vector<std::array<int, 4>> counts(statusNames().size());
    for (std::size_t row = 0; row < cohort.ids.size(); ++row)
        ++counts[cohort.columns[Cohort::Status].codes[row]]
                [static_cast<int>(splitNamed(cohort.columns[Cohort::Set].at(row)))];
    ResultTable table{"progress",
                      Text::tr("Cases by status"),
                      {{Text::tr("Status"), Text::tr("All"), setLabel(Split::Train),
                        setLabel(Split::Validation), setLabel(Split::Test), setLabel(Split::None)}},
                      {{"status", "cases", "train", "validation", "test", "no_set"}}};
    for (qsizetype status = 0; status < statusNames().size(); ++status) {
        const auto [none, train, validation, test] = counts[status];
        table.data.append({statusNames()[status], none + train + validation + test, train,
                           validation, test, none});
        table.text << QVariant(table.data.back()).toStringList();
        table.text.back().front() = term(statusNames()[status]);
    }
    return table;
}

} // namespace gynseg
