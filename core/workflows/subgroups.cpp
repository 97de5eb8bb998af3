#include "core/workflows/subgroups.h"

#include "core/workflows/characteristics.h"
#include "core/workflows/sheets.h"

#include <algorithm>

namespace gynseg {

namespace {

constexpr auto volumeField = "volume";

/// With its unit; empty where it is unknown.
std::pair<QString, QString> valueOf(const ScoredCase& scored, const QString& field, bool ofTruth)
{
    const Case& entry = scored.predicted.entry;
    if (!ofTruth)
        return {entry.fields.value(field), {}};
    const Geometry& grid = entry.grid();
    const auto voxels =
        static_cast<double>(scored.scores.truePositives + scored.scores.falseNegatives);
    if (grid.timeAxis)
        return {};
    if (!grid.calibrated)
        return {QString::number(voxels), Text::tr(" pixels")};
    const Vec3 spacing = grid.upright().spacing;
    return grid.hasDepth()
               ? std::pair(QString::number(voxels * grid.voxelVolume() / 1000), Text::tr(" mL"))
               : std::pair(QString::number(voxels * spacing.x * spacing.y), Text::tr(" mm²"));
}

QString rounded(double value)
{
    return std::abs(value) >= 1000 ? QString::number(value, 'f', 0)
                                   : QString::number(value, 'g', 3);
}

using Groups = std::vector<std::pair<QString, std::vector<ScoredCase>>>;

Groups grouped(const std::vector<ScoredCase>& cases, const QString& field, bool ofTruth)
{
    std::map<QString, std::map<std::pair<double, QString>, std::vector<ScoredCase>>> byUnit;
    std::vector<ScoredCase> unknown;
    for (const ScoredCase& one : cases) {
        const auto [value, unit] = valueOf(one, field, ofTruth);
        if (one.scores.dice)
            (value.isEmpty() ? unknown : byUnit[unit][{value.toDouble(), value}]).push_back(one);
    }
    Groups groups;
    for (const auto& [unit, byValue] : byUnit) {
        QStringList values;
        for (const auto& [value, members] : byValue)
            values << QStringList(std::ssize(members), value.second);
        const bool cut = ofTruth || isMeasurement(values);
        qsizetype before = 0;
        qsizetype third = -1;
        double low = 0;
        for (const auto& [value, members] : byValue) {
            const qsizetype own = 3 * before / values.size();
            if (!cut || std::exchange(third, own) != own) {
                groups.emplace_back();
                low = value.first;
            }
            groups.back().first =
                !cut ? value.second
                : low == value.first
                    ? rounded(low) + unit
                    : Text::tr("%1 to %2").arg(rounded(low), rounded(value.first)) + unit;
            std::ranges::copy(members, std::back_inserter(groups.back().second));
            before += std::ssize(members);
        }
    }
    if (!unknown.empty())
        groups.emplace_back(Text::tr("missing"), unknown);
    return groups;
}

} // namespace

QStringList subgroupFields(const std::vector<ScoredCase>& cases)
{
    std::set<QString> names;
    for (const ScoredCase& one : cases)
        names.insert(one.predicted.entry.fields.keyBegin(), one.predicted.entry.fields.keyEnd());
    names.erase(volumeField);
    return QStringList{volumeField} + QStringList(names.begin(), names.end());
}

BoxChart::Sample diceSample(const QString& name, const std::vector<ScoredCase>& cases)
{
    BoxChart::Sample sample{name};
    for (const auto& [predicted, scores] : cases) {
        if (scores.dice)
            sample.points.push_back({{0, *scores.dice}, predicted.entry.name, predicted.entry.id});
    }
    return sample;
}

Subgroups subgroupsOf(const std::vector<ScoredCase>& cases, const QString& field,
                      const QString& subject)
{
    if (const QStringList known = subgroupFields(cases); !known.contains(field))
        throw Error(Text::tr("no scored case has a field '%1'. Use one of %2.")
                        .arg(field, known.join(", ")));
    const bool ofTruth =
        field == volumeField && std::ranges::none_of(cases, [&](const ScoredCase& one) {
            return one.predicted.entry.fields.contains(field);
        });
    const QString name = ofTruth ? Text::tr("tumour size") : field;
    ResultTable table{
        "subgroups",
        Text::tr("Dice of %1 by %2").arg(subject, name),
        {{name, Text::tr("Cases"), Text::tr("Patients"), Text::tr("Mean ± SD"),
          Text::tr("Mean (95% interval)"), Text::tr("Median (IQR)")}},
        {{"field", "group", "n", "patients", "mean", "ci95_low", "ci95_high", "sd", "median"}}};
    BoxChart chart{Text::tr("Dice")};
    for (const auto& [label, members] : grouped(cases, field, ofTruth)) {
        const MetricSummary dice = summariesOf(members).front();
        table.text.append({label, QString::number(dice.summary.count),
                           QString::number(dice.patients), spreadText(dice.summary),
                           intervalText(dice.mean), medianText(dice.summary)});
        table.data << (QVariantList{field, label, qint64(dice.summary.count), qint64(dice.patients)}
                       << cellsOf(dice.mean) << orNull(dice.summary.sd)
                       << orNull(dice.summary.median));
        chart.samples.push_back(diceSample(label, members));
    }
    return {table, {table.title, {}, chart}};
}

} // namespace gynseg
