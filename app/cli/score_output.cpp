#include "app/cli/score_output.h"

#include "app/cli/console.h"
#include "core/study/database.h"
#include "core/study/results.h"

#include <QJsonArray>
#include <QVariantMap>
#include <algorithm>

namespace gynseg {
namespace {

QJsonObject summaryJson(const Summary& summary)
{
    return {{"n", qint64(summary.count)},
            {"mean", toJson(summary.mean)},
            {"sd", toJson(summary.sd)},
            {"median", toJson(summary.median)},
            {"q1", toJson(summary.lowerQuartile)},
            {"q3", toJson(summary.upperQuartile)}};
}

QStringList summaryHeader(const QString& first)
{
    return {first, "n", "mean", "SD", "median", "Q1", "Q3"};
}

QStringList summaryRow(const QString& name, const Summary& summary, int decimals = 3)
{
    QStringList row{name, QString::number(summary.count)};
    for (const auto& value :
         {summary.mean, summary.sd, summary.median, summary.lowerQuartile, summary.upperQuartile})
        row << formatNumber(value, decimals);
    return row;
}

QStringList metricHeader()
{
    QStringList header;
    for (const Metric& metric : allMetrics())
        header << metric.label;
    return header << "unit";
}

QStringList metricRow(const Comparison& scores)
{
    QStringList row;
    for (const Metric& metric : allMetrics())
        row << formatNumber(scores.*metric.value, metric.decimals);
    return row << scores.unit;
}

QJsonValue intervalJson(const std::optional<Estimate>& estimate)
{
    return estimate && estimate->low ? QJsonArray{toJson(estimate->low), toJson(estimate->high)}
                                     : QJsonValue();
}

QString intervalText(const std::optional<Estimate>& estimate, int decimals)
{
    return estimate && estimate->low ? formatNumber(estimate->low, decimals) + " to " +
                                           formatNumber(estimate->high, decimals)
                                     : "-";
}

void addEstimate(QJsonObject& json, const QString& key, const std::optional<Estimate>& estimate)
{
    json[key] = estimate ? QJsonValue(estimate->value) : QJsonValue();
    json[key + "_ci95"] = intervalJson(estimate);
}

template <typename Result>
QJsonObject labelled(QJsonObject json, const QString& input, const Result& result)
{
    json["input"] = inputName(input);
    json["notes"] = QJsonArray::fromStringList(result.notes);
    if (result.wholeFrame)
        json["whole_frame"] = toJson(*result.wholeFrame);
    return json;
}

QJsonObject summariesJson(const std::vector<MetricSummary>& summaries)
{
    QJsonObject all;
    for (const auto& [metric, unit, figures, patients, dropped, mean, byImage] : summaries) {
        QJsonObject json = summaryJson(figures);
        json["patients"] = qint64(patients);
        json["dropped"] = qint64(dropped);
        json["ci95"] = intervalJson(mean);
        if (byImage)
            json["ci95_by_image"] = intervalJson(byImage);
        if (metric->isDistance)
            json["unit"] = unit;
        // Where both units occur, the key alone is in mm.
        all[all.contains(metric->key) ? metric->key + ('_' + unit) : metric->key] = json;
    }
    return all;
}

QString summaryText(const Evaluation& evaluation)
{
    const bool clustered = std::ranges::any_of(evaluation.summaries, [](const MetricSummary& one) {
        return one.patients < one.summary.count;
    });
    QList<QStringList> summaries{summaryHeader("metric") << "95% interval" << "dropped"};
    if (clustered)
        summaries.front() << "patients" << "interval by image";
    for (const MetricSummary& one : evaluation.summaries) {
        const int decimals = one.metric->decimals;
        summaries << (summaryRow(one.label(), one.summary, decimals)
                      << intervalText(one.mean, decimals) << QString::number(one.dropped));
        if (clustered)
            summaries.back() << QString::number(one.patients)
                             << intervalText(one.byImage, decimals);
    }
    QString unassisted;
    if (!evaluation.unassisted.empty())
        unassisted = Text::tr("Mean Dice on the %1 unassisted cases: %2")
                         .arg(evaluation.unassisted.front().summary.count)
                         .arg(formatNumber(evaluation.unassisted.front().summary.mean)) +
                     '\n';
    return formatTable(summaries) + "\n\n" + unassisted +
           Text::tr("Pooled Jaccard: %1").arg(formatNumber(evaluation.pooledJaccard));
}

} // namespace

QJsonObject toJson(const Comparison& scores)
{
    QJsonObject json{{"unit", scores.unit}};
    for (const Metric& metric : allMetrics())
        json[metric.key] = toJson(scores.*metric.value);
    return json;
}

QJsonObject toJson(const Evaluation& evaluation)
{
    QJsonArray cases;
    for (const auto& [predicted, scores] : evaluation.cases) {
        QJsonObject row = toJson(scores);
        row["case"] = predicted.entry.name;
        row["patient"] = predicted.entry.patient;
        row["assisted"] = predicted.entry.assisted;
        row["truth_version"] = predicted.entry.groundTruth;
        row["fold_disagreement"] = toJson(predicted.prediction.disagreement);
        if (evaluation.wholeFrame)
            row["dice_whole_frame"] =
                toJson(evaluation.wholeFrame->cases[cases.size()].scores.dice);
        cases.append(row);
    }
    QJsonObject summary = summariesJson(evaluation.summaries);
    summary["pooled_jaccard"] = toJson(evaluation.pooledJaccard);
    summary["missed"] = evaluation.missed;
    summary["tumour_free"] = evaluation.tumourFree;
    summary["false_positive_rate"] = toJson(evaluation.falsePositiveRate);
    if (!evaluation.unassisted.empty())
        summary["unassisted"] = summariesJson(evaluation.unassisted);
    return labelled({{"cases", cases}, {"summary", summary}, {"result", evaluation.result}},
                    labelOf(evaluation.kind), evaluation);
}

QJsonObject toJson(const Agreement& agreement)
{
    QJsonArray features;
    for (const FeatureAgreement& one : agreement.features) {
        QJsonObject row{{"name", one.feature.key()},
                        {"group", one.group()},
                        {"n", qint64(one.cases)},
                        {"patients", qint64(one.patients)}};
        addEstimate(row, "icc", one.icc);
        addEstimate(row, "pearson", one.pearson);
        addEstimate(row, "concordance", one.concordance);
        if (one.iccByImage) {
            row["icc_ci95_by_image"] = intervalJson(one.iccByImage);
            row["pearson_ci95_by_image"] = intervalJson(one.pearsonByImage);
        }
        if (const std::optional<BlandAltman>& difference = one.difference) {
            row["bias"] = difference->bias;
            row["limits"] = QJsonArray{difference->lower(), difference->upper()};
        }
        features.append(row);
    }
    QJsonArray groups;
    for (const auto& [group, icc] : agreement.groups) {
        QJsonObject json = summaryJson(icc);
        json["name"] = group;
        groups.append(json);
    }
    QJsonObject json{{"features", features},
                     {"groups", groups},
                     {"comparison", agreement.title()},
                     {"icc_form", agreement.iccName()},
                     {"cases", qint64(agreement.cases.size())},
                     {"patients", qint64(agreement.patients)},
                     {"empty", qint64(agreement.empty)},
                     {"sequence", agreement.options.features.sequence},
                     {"settings", agreement.options.features.parameters},
                     {"unit", agreement.unit},
                     {"immovable", agreement.immovable}};
    addEstimate(json, "mean_icc", agreement.meanOf(&FeatureAgreement::icc));
    addEstimate(json, "mean_pearson", agreement.meanOf(&FeatureAgreement::pearson));
    return labelled(json, agreement.input(), agreement);
}

QJsonObject toJson(const FeatureTable::Row& row)
{
    // Sorted first, since an object inserts in the middle slowly.
    QVariantMap json{{"diagnostics_Settings", row.settings}};
    QVariantMap flags;
    for (const Feature& feature : row.features) {
        json[feature.key()] = orNull(feature.value);
        if (feature.caveat != Caveat::None)
            flags[feature.key()] = textOf(feature.caveat);
    }
    if (!flags.isEmpty())
        json["diagnostics_Flags"] = flags;
    if (!row.error.isEmpty())
        json["diagnostics_Error"] = row.error;
    return QJsonObject::fromVariantMap(json);
}

QJsonArray toJson(const FeatureTable& table)
{
    QJsonArray rows;
    for (const FeatureTable::Row& row : table.rows) {
        QJsonObject json = toJson(row);
        for (qsizetype column = 0; column < table.headings.size(); ++column) {
            if (!json.contains(table.headings[column]))
                json[table.headings[column]] = row.cells[column];
        }
        rows << json;
    }
    return rows;
}

QString toText(const Comparison& scores)
{
    return formatTable({metricHeader(), metricRow(scores)});
}

QString toText(const Evaluation& evaluation)
{
    const Evaluation* whole = evaluation.wholeFrame.get();
    QList<QStringList> cases{QStringList{"case"} + metricHeader()};
    for (const auto& [predicted, scores] : evaluation.cases)
        cases << QStringList{predicted.entry.assisted
                                 ? Text::tr("%1 (assisted)").arg(predicted.entry.name)
                                 : predicted.entry.name} +
                     metricRow(scores);
    if (!whole)
        return formatTable(cases) + "\n\n" + summaryText(evaluation);
    cases.front() << "Dice, whole frame";
    for (qsizetype row = 1; row < cases.size(); ++row)
        cases[row] << formatNumber(whole->cases[row - 1].scores.dice);
    const QString label = Text::tr("Box from ground truth");
    return QStringList{label,
                       formatTable(cases),
                       label,
                       summaryText(evaluation),
                       Text::tr("Whole frame"),
                       summaryText(*whole)}
        .join("\n\n");
}

QString toText(const Agreement& agreement)
{
    constexpr int barWidth = 20;
    QList<QStringList> features{{"feature", "Pearson r", "ICC", "95% interval", "", ""}};
    for (const FeatureAgreement& one : agreement.features) {
        QStringList& row = features.emplaceBack(QStringList{
            (one.feature.image == "original" ? one.feature.group + ' ' + one.feature.name
                                             : one.feature.key()),
            one.pearson ? formatNumber(one.pearson->value) : "-"});
        if (const auto& icc = one.icc) {
            row << formatNumber(icc->value) << intervalText(icc, 2)
                << QString(std::max(qRound(icc->value * barWidth), 0), '#')
                       .leftJustified(barWidth, '.')
                << iccGrade(icc->value);
        } else {
            row << "-";
        }
    }
    QList<QStringList> groups{summaryHeader("ICC by group")};
    for (const auto& [group, icc] : agreement.groups)
        groups << summaryRow(group, icc);
    return agreement.description() + "\n\n" + formatTable(features) + "\n\n" + formatTable(groups);
}

QString toText(const Features& features)
{
    QList<QStringList> table{{"feature", "value", ""}};
    for (const Feature& feature : features)
        table.append({feature.key(), feature.value ? QString::number(*feature.value, 'g', 10) : "-",
                      textOf(feature.caveat)});
    return formatTable(table);
}

QString toText(const FeatureTable& table)
{
    QList<QStringList> rows;
    for (const QVariantList& row : sheetOf(table))
        rows << QVariant(row).toStringList();
    return formatTable(rows);
}

} // namespace gynseg
