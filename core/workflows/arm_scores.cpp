#include "core/workflows/arm_scores.h"

#include <algorithm>

namespace gynseg {
namespace {

/// Returns how many cases not every arm could predict.
std::size_t keepCommonCases(std::vector<ArmScores>& all)
{
    std::map<Id, std::size_t> counts;
    for (const ArmScores& scores : all) {
        for (const ScoredCase& one : scores.cases)
            ++counts[one.predicted.entry.id];
    }
    const std::size_t others =
        std::erase_if(counts, [&](const auto& count) { return count.second < all.size(); });
    for (ArmScores& scores : all) {
        std::erase_if(scores.cases, [&](const ScoredCase& one) {
            return !counts.contains(one.predicted.entry.id);
        });
        scores.summaries = summariesOf(scores.cases);
    }
    return others;
}

} // namespace

QStringList ArmScores::names() const
{
    return {arm->label(), labelOf(kind)};
}

const MetricSummary& ArmScores::summaryOf(std::string_view metric) const
{
    return *std::ranges::find(summaries, metric,
                              [](const MetricSummary& one) { return one.metric->key; });
}

std::vector<ArmScores> scoreArms(Study& study, const Experiment& experiment,
                                 const std::vector<Model>& models, QStringList& notes,
                                 const Progress& progress)
{
    std::vector<ArmScores> all;
    for (const Experiment::Arm& arm : experiment.arms) {
        const auto model = std::ranges::find(models, arm.job.uuid, &Model::uuid);
        if (model == models.end()) {
            const QString state = arm.job.state == JobState::Done ? Text::tr("replaced")
                                                                  : jobStateName(arm.job.state);
            notes << Text::tr("%1 is left out (%2). %3")
                         .arg(arm.job.model, state, arm.job.message)
                         .trimmed();
            continue;
        }
        if (model->encoderFromScratch())
            notes << Text::tr("the encoder of %1 started from scratch.").arg(arm.label());
        for (const PredictionKind kind : {PredictionKind::TruthBox, PredictionKind::WholeFrame}) {
            if (kind == PredictionKind::TruthBox && !model->usesBoxes())
                continue;
            const Evaluation evaluation = evaluateAlone(study, *model, kind, progress);
            all.push_back({&arm, &*model, kind, evaluation.cases, {}, evaluation.result});
            notes << evaluation.cohortNotes;
            if (evaluation.missed > 0)
                notes << Text::tr("empty predictions of %1 (%2), which score Dice 0 and have no "
                                  "PPV or distances: %3.")
                             .arg(arm.label(), labelOf(kind), QString::number(evaluation.missed));
        }
    }
    if (const std::size_t others = keepCommonCases(all)) {
        notes << Text::tr("test cases left out because not every model can predict them: %1.")
                     .arg(others);
        for (ArmScores& one : all)
            one.result = recordEvaluation(study, *one.model, {one.kind, one.cases, one.summaries});
    }
    if (all.empty())
        return all;
    if (all.front().cases.empty())
        throw Error(Text::tr(
            "these models have no test case in common. Compare models with the same sequences."));
    if (const MetricSummary& dice = all.front().summaryOf("dice"); dice.byImage)
        notes
            << Text::tr(
                   "%1 test cases come from %2 patients, so intervals resample patients and tests "
                   "compare patients' means. The figures in brackets treat images as independent.")
                   .arg(dice.summary.count)
                   .arg(dice.patients);
    return all;
}

bool shareCases(const Model& first, const Model& second, const std::vector<Case>& cases)
{
    const QStringList needed = first.sequences() + second.sequences();
    return std::ranges::any_of(cases, [&](const Case& entry) {
        return std::ranges::all_of(needed, [&](const QString& name) { return entry.find(name); });
    });
}

} // namespace gynseg
