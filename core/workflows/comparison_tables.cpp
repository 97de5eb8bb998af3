#include "core/workflows/comparison_tables.h"

#include "core/statistics/clusters.h"
#include "core/statistics/paired_tests.h"
#include "core/workflows/agreement.h"
#include "core/workflows/arm_scores.h"
#include "core/workflows/sheets.h"

#include <QFile>
#include <algorithm>

namespace gynseg {
namespace {

const Metric& metricNamed(std::string_view key)
{
    return *std::ranges::find(allMetrics(), key, &Metric::key);
}

QStringList nameHeadings()
{
    return {Text::tr("Model"), Text::tr("Input")};
}

ResultTable lossTable(const std::vector<ArmScores>& all)
{
    ResultTable table{
        "losses",
        Text::tr("Loss, mean ± SD over the folds"),
        {{Text::tr("Model"), Text::tr("Folds"), Text::tr("Training"), Text::tr("Validation")}},
        {{"model", "folds", "training", "training_sd", "validation", "validation_sd"}}};
    for (const ArmScores& scores : all) {
        if (scores.kind != PredictionKind::WholeFrame)
            continue;
        const std::vector<Model::Fold>& folds = scores.model->folds;
        table.text.append({scores.arm->label(), QString::number(folds.size())});
        table.data.append({scores.model->name, qint64(folds.size())});
        for (const auto loss : {&Model::Fold::trainingLoss, &Model::Fold::validationLoss}) {
            std::vector<double> values;
            for (const Model::Fold& fold : folds) {
                if (fold.*loss)
                    values.push_back(*(fold.*loss));
            }
            const Summary summary = summarise(values);
            table.text.back() << spreadText(summary);
            table.data.back() << orNull(summary.mean) << orNull(summary.sd);
        }
        if (scores.model->usesBoxes())
            table.title = Text::tr("Loss, mean ± SD over the folds; box from ground truth where a "
                                   "model trains on boxes");
    }
    return table;
}

ResultTable scoreTable(const std::vector<ArmScores>& all)
{
    ResultTable table{
        "scores",
        Text::tr("Test cases, mean ± SD"),
        {nameHeadings() << Text::tr("n")},
        {{"model", "input", "metric", "unit", "n", "mean", "ci95_low", "ci95_high", "sd", "median",
          "q1", "q3", "patients", "dropped", "ci95_low_by_image", "ci95_high_by_image"}}};
    const auto shown = {"dice", "sensitivity", "specificity", "ppv", "npv"};
    for (const char* key : shown)
        table.text.front() << term(metricNamed(key).label);
    for (const ArmScores& scores : all) {
        table.text << (scores.names() << QString::number(scores.summaryOf("dice").summary.count));
        for (const char* key : shown)
            table.text.back() << spreadText(scores.summaryOf(key).summary,
                                            metricNamed(key).decimals);
        for (const MetricSummary& one : scores.summaries) {
            const Summary& summary = one.summary;
            table.data << (scores.keys() << one.metric->key << one.unit << qint64(summary.count)
                                         << cellsOf(one.mean));
            for (const auto& value :
                 {summary.sd, summary.median, summary.lowerQuartile, summary.upperQuartile})
                table.data.back() << orNull(value);
            table.data.back() << qint64(one.patients) << qint64(one.dropped)
                              << cellsOf(one.byImage).mid(1);
        }
    }
    return table;
}

/// Its numbers are among the data of the score table.
ResultTable intervalTable(const std::vector<ArmScores>& all)
{
    ResultTable table{"intervals",
                      Text::tr("Test cases, mean (95% interval)"),
                      {nameHeadings()
                       << Text::tr("Dice") << Text::tr("Jaccard")
                       << Text::tr("ASSD (%1)").arg(term(all.front().summaryOf("assd").unit))
                       << Text::tr("Median Dice (IQR)")}};
    for (const ArmScores& scores : all) {
        table.text << scores.names();
        for (const char* key : {"dice", "jaccard", "assd"})
            table.text.back() << intervalText(scores.summaryOf(key).mean,
                                              metricNamed(key).decimals);
        table.text.back() << medianText(scores.summaryOf("dice").summary);
    }
    return table;
}

/// The cases for which both arms have the metric.
struct Paired {
    std::vector<Pair> images;
    Clusters clusters;

    std::vector<Pair> patients() const { return clusters.meansOf(images); }
    /// With the per-image figure in brackets, where that is another.
    QString text(const std::optional<double>& p, const std::optional<double>& byImage) const
    {
        return probabilityText(p) +
               (clusters.repeat() ? " [" + probabilityText(byImage) + ']' : "");
    }
};

Paired pairsOf(const ArmScores& first, const ArmScores& second, const Metric& metric)
{
    std::vector<Pair> pairs;
    std::vector<std::int64_t> patients;
    for (std::size_t i = 0; i < first.cases.size(); ++i) {
        const std::optional<double>& own = first.cases[i].scores.*metric.value;
        const std::optional<double>& other = second.cases[i].scores.*metric.value;
        if (own && other) {
            pairs.push_back({*own, *other});
            patients.push_back(first.cases[i].predicted.entry.patientId);
        }
    }
    return {pairs, Clusters(patients)};
}

/// `arms` have one kind of box. Holm's family is all pairs of arms, for one metric.
void addWilcoxonRows(ResultTable& table, const std::vector<ArmScores>& arms)
{
    std::vector<std::pair<const ArmScores*, const ArmScores*>> matches;
    const qsizetype firstRow = table.text.size();
    for (std::size_t i = 0; i < arms.size(); ++i) {
        for (std::size_t j = i + 1; j < arms.size(); ++j) {
            matches.emplace_back(&arms[i], &arms[j]);
            table.text.append({arms[i].arm->label(), arms[j].arm->label(), labelOf(arms[i].kind)});
        }
    }
    for (const char* key : {"dice", "sensitivity", "ppv"}) {
        std::vector<std::optional<double>> plain, byImage;
        std::vector<Paired> all;
        for (const auto& [first, second] : matches) {
            all.push_back(pairsOf(*first, *second, metricNamed(key)));
            plain.push_back(wilcoxonSignedRank(all.back().patients()));
            byImage.push_back(wilcoxonSignedRank(all.back().images));
        }
        const std::vector<std::optional<double>> adjusted = holmAdjusted(plain);
        const std::vector<std::optional<double>> adjustedByImage = holmAdjusted(byImage);
        for (std::size_t i = 0; i < matches.size(); ++i) {
            table.text[firstRow + qsizetype(i)] << all[i].text(adjusted[i], adjustedByImage[i]);
            table.data << (matches[i].first->keys()
                           << matches[i].second->model->name << key << qint64(all[i].images.size())
                           << orNull(plain[i]) << orNull(adjusted[i])
                           << qint64(all[i].clusters.patients()) << orNull(byImage[i])
                           << orNull(adjustedByImage[i]));
        }
    }
}

ResultTable tTestMatrix(const std::vector<ArmScores>& arms)
{
    const PredictionKind kind = arms.front().kind;
    ResultTable table{
        "t_tests_" + predictionKindName(kind).replace('-', '_'),
        Text::tr("Mean Dice of the row minus that of the column (p of the paired t-test), %1")
            .arg(labelOf(kind)),
        {{Text::tr("Model")}},
        {{"model", "input", "against", "n", "difference", "ci95_low", "ci95_high", "p", "patients",
          "p_by_image"}}};
    for (const ArmScores& row : arms) {
        table.text.front() << row.arm->label();
        table.text.append({row.arm->label()});
        for (const ArmScores& column : arms) {
            const Paired pairs = pairsOf(row, column, metricNamed("dice"));
            if (&row == &column || pairs.images.empty()) {
                table.text.back() << "–";
                continue;
            }
            const std::optional<Estimate> difference =
                pairs.clusters.meanOf(differencesOf(pairs.images));
            const std::optional<double> p = pairedTTest(pairs.patients());
            const std::optional<double> byImage = pairedTTest(pairs.images);
            table.text.back() << QString::asprintf("%+.3f (", difference->value) +
                                     pairs.text(p, byImage) + ')';
            table.data << (row.keys() << column.model->name << qint64(pairs.images.size())
                                      << cellsOf(difference) << orNull(p)
                                      << qint64(pairs.clusters.patients()) << orNull(byImage));
        }
    }
    return table;
}

ResultTable unassistedTable(const std::vector<ArmScores>& all)
{
    ResultTable table{"unassisted",
                      Text::tr("Mean Dice (95% interval) on all test cases, and on those whose "
                               "ground truth did not begin as a prediction"),
                      {nameHeadings() << Text::tr("n") << Text::tr("All") << Text::tr("n")
                                      << Text::tr("Unassisted")},
                      {{"model", "input", "n", "mean", "ci95_low", "ci95_high"}}};
    for (const ArmScores& scores : all) {
        const MetricSummary unassisted = unassistedSummariesOf(scores.cases).front();
        table.text << scores.names();
        for (const MetricSummary& dice : {scores.summaryOf("dice"), unassisted})
            table.text.back() << QString::number(dice.summary.count) << intervalText(dice.mean);
        table.data << (scores.keys()
                       << qint64(unassisted.summary.count) << cellsOf(unassisted.mean));
    }
    return table;
}

ResultTable seedTable(const std::vector<ArmScores>& all)
{
    QMap<QStringList, std::vector<double>> means;
    for (const ArmScores& scores : all) {
        Experiment::Arm others = *scores.arm;
        others.settings.remove("seed");
        if (const auto mean = scores.summaryOf("dice").summary.mean)
            means[{others.settings.isEmpty() ? scores.model->recipeName() : others.label(),
                   labelOf(scores.kind)}]
                .push_back(*mean);
    }
    ResultTable table{"seeds",
                      Text::tr("Mean test Dice, mean ± SD over the seeds"),
                      {nameHeadings() << Text::tr("Seeds") << Text::tr("Dice")},
                      {{"settings", "input", "seeds", "mean", "sd"}}};
    for (const auto& [names, values] : means.asKeyValueRange()) {
        const Summary summary = summarise(values);
        table.text << names + QStringList{QString::number(summary.count), spreadText(summary)};
        table.data.append(
            {names[0], names[1], qint64(summary.count), orNull(summary.mean), orNull(summary.sd)});
    }
    return table;
}

ResultTable radiomicsTable(Study& study, const std::vector<ArmScores>& boxed, QStringList& notes,
                           const Progress& progress)
{
    ResultTable table{
        "radiomics",
        Text::tr("Radiomics, mean over the features (95% interval), on the n cases with tumour in "
                 "both masks"),
        {{Text::tr("Model"), Text::tr("Pearson r, box from ground truth"),
          Text::tr("Pearson r, whole frame"), Text::tr("ICC, two corners from ground truth")}},
        {{"model", "input", "measure", "cases", "mean", "ci95_low", "ci95_high"}}};
    for (const ArmScores& scores : boxed) {
        table.text.append({scores.arm->label()});
        for (const PredictionKind kind :
             {PredictionKind::TruthBox, PredictionKind::WholeFrame, PredictionKind::FirstCorner}) {
            const bool repeat = kind == PredictionKind::FirstCorner;
            const Agreement agreement =
                agreementOf(study, {sourcesFor(scores.model->name, kind)}, progress);
            const std::optional<Estimate> mean =
                agreement.meanOf(repeat ? &FeatureAgreement::icc : &FeatureAgreement::pearson);
            table.text.back() << intervalText(mean) +
                                     ", n = " + QString::number(agreement.cases.size());
            table.data << (QVariantList{scores.model->name,
                                        repeat ? "corners" : predictionKindName(kind),
                                        repeat ? "icc" : "pearson", qint64(agreement.cases.size())}
                           << cellsOf(mean));
            if (repeat) {
                notes << Text::tr("cases left out of the two-corner repeat because their box "
                                  "cannot move: %1.")
                             .arg(agreement.immovable);
            }
        }
    }
    return table;
}

} // namespace

ResultTables compareArms(Study& study, const Experiment& experiment, const Progress& progress)
{
    const std::vector<Model> models = listModels(study);
    QStringList notes;
    const std::vector<ArmScores> all = scoreArms(study, experiment, models, notes, progress);
    if (all.empty())
        throw Error(Text::tr("experiment '%1' has no model to compare: %2")
                        .arg(experiment.name, notes.join(' ')));
    ResultTables results = compareScores(study, all, progress);
    results.notes = notes + results.notes;
    results.notes.removeDuplicates();
    return results;
}

ResultTables compareScores(Study& study, const std::vector<ArmScores>& all,
                           const Progress& progress)
{
    ResultTables results{{scoreTable(all), intervalTable(all), lossTable(all)}};
    if (!unassistedSummariesOf(all.front().cases).empty())
        results.tables.insert(results.tables.begin() + 2, unassistedTable(all));
    if (all.front().arm->settings.contains("seed"))
        results.tables.push_back(seedTable(all));
    ResultTable wilcoxon{"wilcoxon",
                         Text::tr("Wilcoxon signed-rank tests, p with Holm's adjustment"),
                         {{Text::tr("Model"), Text::tr("Against"), Text::tr("Input"),
                           Text::tr("Dice"), Text::tr("Sensitivity"), Text::tr("PPV")}},
                         {{"model", "input", "against", "metric", "n", "p", "p_holm", "patients",
                           "p_by_image", "p_holm_by_image"}}};
    std::map<PredictionKind, std::vector<ArmScores>, std::greater<>> byKind;
    for (const ArmScores& scores : all)
        byKind[scores.kind].push_back(scores);
    for (const auto& [kind, arms] : byKind) {
        addWilcoxonRows(wilcoxon, arms);
        if (arms.size() > 1)
            results.tables.push_back(tTestMatrix(arms));
    }
    if (wilcoxon.text.size() > 1)
        results.tables.push_back(wilcoxon);
    if (byKind.contains(PredictionKind::TruthBox))
        results.tables.push_back(
            radiomicsTable(study, byKind[PredictionKind::TruthBox], results.notes, progress));
    return results;
}

} // namespace gynseg
