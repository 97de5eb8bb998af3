#include "core/workflows/evaluate.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/image/frames.h"
#include "core/statistics/clusters.h"
#include "core/statistics/paired_tests.h"
#include "core/study/results.h"
#include "core/workflows/preparation.h"
#include "core/workflows/split.h"

#include <QFileInfo>

namespace gynseg {

Id recordEvaluation(Study& study, const Model& model, const Evaluation& evaluation)
{
    Result result{.kind = evaluation.kind,
                  .split = frozenSplit(study),
                  .dice = evaluation.summaries.empty() ? std::nullopt
                                                       : evaluation.summaries.front().summary.mean};
    for (const auto& [predicted, scores] : evaluation.cases)
        result.scores.push_back({predicted.entry.id, predicted.entry.groundTruth,
                                 predicted.prediction.id, scores.dice});
    return QFileInfo(study.folder()).isWritable() ? recordResult(study, model, result) : 0;
}

std::vector<MetricSummary> summariesOf(const std::vector<ScoredCase>& cases)
{
    struct Sample {
        std::vector<double> values;
        std::vector<std::int64_t> patients;
        std::size_t dropped = 0;
    };
    std::vector<MetricSummary> summaries;
    for (const Metric& metric : allMetrics()) {
        std::map<QString, Sample> byUnit;
        for (const auto& [predicted, scores] : cases) {
            Sample& sample = byUnit[metric.isDistance ? scores.unit : QString()];
            if (const std::optional<double>& value = scores.*metric.value) {
                sample.values.push_back(*value);
                sample.patients.push_back(predicted.entry.patientId);
            } else if (scores.sensitivity) {
                ++sample.dropped;
            }
        }
        for (const auto& [unit, sample] : byUnit) {
            const Clusters clusters(sample.patients);
            summaries.push_back(
                {&metric, unit, summarise(sample.values), clusters.patients(), sample.dropped,
                 clusters.meanOf(sample.values),
                 clusters.repeat() ? meanWithInterval(sample.values) : std::nullopt});
        }
    }
    return summaries;
}

std::vector<MetricSummary> unassistedSummariesOf(const std::vector<ScoredCase>& cases)
{
    std::vector<ScoredCase> unassisted = cases;
    if (std::erase_if(unassisted,
                      [](const ScoredCase& one) { return one.predicted.entry.assisted; }) == 0)
        return {};
    if (unassisted.empty()) // a case without scores gives each metric its empty summary
        unassisted.push_back({.scores = {.unit = cases.front().scores.unit}});
    return summariesOf(unassisted);
}

Comparison scoreCase(Study& study, const PredictedCase& predicted, const Mask& truth)
{
    const auto& [entry, prediction] = predicted;
    const Mask mask = loadPrediction(study, entry, prediction.id);
    const std::vector<int> frames =
        entry.grid().timeAxis ? readSlices(truth, loadState(study, entry.groundTruth).emptyFrames)
                              : std::vector<int>();
    Comparison scores = entry.grid().timeAxis
                            ? compareMasks(framesOf(truth, frames), framesOf(mask, frames))
                            : compareMasks(truth, mask);
    if (scores.truePositives + scores.falseNegatives == 0)
        scores.dice = scores.jaccard = scores.ppv = scores.surfaceDice = std::nullopt;
    return scores;
}

Evaluation evaluate(Study& study, const Model& model, PredictionKind kind, const Progress& progress)
{
    Evaluation evaluation = evaluateAlone(study, model, kind, progress);
    if (kind == PredictionKind::TruthBox) {
        evaluation.wholeFrame = std::make_shared<Evaluation>(
            evaluateAlone(study, model, PredictionKind::WholeFrame, progress));
        if (evaluation.wholeFrame->cases.size() != evaluation.cases.size())
            throw Error(Text::tr("the test cases changed meanwhile. Try again."));
        evaluation.notes.prepend(Text::tr("box from ground truth: a new image has no such box, so "
                                          "these scores flatter the model."));
    } else if (model.usesBoxes()) {
        evaluation.notes.prepend(
            Text::tr("the model learned from boxes, and is scored here on whole frames."));
    }
    return evaluation;
}

Evaluation evaluateAlone(Study& study, const Model& model, PredictionKind kind,
                         const Progress& progress)
{
    const TestCases test = predictedTestCases(study, model, kind, progress);
    const Preparation preparation = Preparation::of(model.card);
    Evaluation evaluation{kind, std::vector<ScoredCase>(test.cases.size())};
    std::vector<QString> inMargin(test.cases.size());
    parallelFor(test.cases.size(), progress, Text::tr("Scoring"), [&](std::size_t i) {
        const Case& entry = test.cases[i].entry;
        const Mask truth = loadVersion(study, entry, entry.groundTruth);
        if (preparation.reachesMargin(truth))
            inMargin[i] = entry.name;
        evaluation.cases[i] = {test.cases[i], scoreCase(study, test.cases[i], truth)};
    });

    evaluation.cohortNotes =
        preparation.marginNotes({inMargin.begin(), inMargin.end()}) + test.notes;
    evaluation.notes = evaluation.cohortNotes;

    std::size_t both = 0;
    std::size_t either = 0;
    int& tumourFree = evaluation.tumourFree;
    int falseAlarms = 0;
    for (const auto& [predicted, scores] : evaluation.cases) {
        both += scores.truePositives;
        either += scores.truePositives + scores.falsePositives + scores.falseNegatives;
        if (scores.truePositives + scores.falseNegatives == 0) {
            ++tumourFree;
            falseAlarms += scores.falsePositives > 0;
        } else {
            evaluation.missed += scores.truePositives + scores.falsePositives == 0;
        }
    }
    evaluation.summaries = summariesOf(evaluation.cases);
    evaluation.unassisted = unassistedSummariesOf(evaluation.cases);
    evaluation.result = recordEvaluation(study, model, evaluation);
    if (either > 0)
        evaluation.pooledJaccard = static_cast<double>(both) / static_cast<double>(either);
    if (evaluation.missed > 0)
        evaluation.notes
            << Text::tr("empty predictions, which score Dice 0 and have no PPV or distances: %1.")
                   .arg(evaluation.missed);
    if (tumourFree > 0) {
        evaluation.falsePositiveRate = static_cast<double>(falseAlarms) / tumourFree;
        evaluation.notes << Text::tr("cases without tumour, which have no Dice: %1, of which %2 "
                                     "got a false prediction.")
                                .arg(tumourFree)
                                .arg(falseAlarms);
    }
    return evaluation;
}

Comparison compareMaskFiles(const QString& truthPath, const QString& otherPath,
                            const LabelChoice& labels)
{
    Decoder decoder;
    const Mask truth = readMask(decoder, truthPath, labels, {}).mask;
    return compareMasks(truth, readMask(decoder, otherPath, labels,
                                        {{truth.geometry}, '\'' + fileNameOf(truthPath) + '\''})
                                   .mask);
}

} // namespace gynseg
