#include "core/workflows/report_figures.h"

#include "core/jobs/job_log.h"
#include "core/protocol/events.h"
#include "core/study/assignments.h"
#include "core/workflows/case_pictures.h"
#include "core/workflows/characteristics.h"
#include "core/workflows/subgroups.h"

#include <algorithm>

namespace gynseg {

namespace {

QString countOf(const std::vector<Case>& cases)
{
    std::set<Id> patients;
    for (const Case& entry : cases)
        patients.insert(entry.patientId);
    return Text::tr("%1 cases, %2 patients").arg(cases.size()).arg(patients.size());
}

/// The means of at most 120 stretches.
QList<QPointF> thinned(const std::map<int, double>& losses)
{
    const std::size_t each = losses.size() / 120 + 1;
    QList<QPointF> points;
    QPointF sum;
    std::size_t count = 0;
    for (const auto& [step, loss] : losses) {
        sum += QPointF(step, loss);
        if (++count == each || step == losses.rbegin()->first)
            points << std::exchange(sum, {}) / static_cast<double>(std::exchange(count, 0));
    }
    return points;
}

} // namespace

Figure flowOf(const std::vector<Case>& cases)
{
    std::map<QString, int> reasons;
    std::map<Split, std::vector<Case>> sets;
    std::vector<Case> included;
    std::vector<Case> analysed;
    for (const Case& entry : cases) {
        if (entry.standing != Standing::Included) {
            ++reasons[entry.reason];
            continue;
        }
        included.push_back(entry);
        if (entry.groundTruth != 0)
            sets[entry.split].push_back(analysed.emplace_back(entry));
    }
    FlowChart chart{{{Text::tr("Imported: %1").arg(countOf(cases))}}};
    for (const auto& [reason, count] : reasons)
        chart.stages.back().leaving
            << Text::tr("Excluded (%1): %2").arg(QString::number(count), reason.simplified());
    if (!reasons.empty())
        chart.stages.push_back({Text::tr("Included: %1").arg(countOf(included))});
    if (analysed.size() < included.size())
        chart.stages.back().leaving
            << Text::tr("No ground truth (%1)").arg(included.size() - analysed.size());
    chart.stages.push_back({Text::tr("With ground truth: %1").arg(countOf(analysed))});
    for (const auto& [split, members] : sets)
        chart.groups << setLabel(split) + '\n' + countOf(members);
    return {Text::tr("Flow of the cases"), {}, chart};
}

std::optional<Figure> learningCurvesOf(Study& study, const Model& model)
{
    std::map<std::pair<int, bool>, std::map<int, double>> curves;
    for (const JobEvent& event : JobLog(folderOf(study, {.uuid = model.uuid})).readNew()) {
        if (event.type == JobEvent::Type::Trained || event.type == JobEvent::Type::Validated)
            curves[{event.fold, event.type == JobEvent::Type::Validated}][event.step] = event.loss;
    }
    if (curves.empty())
        return std::nullopt;
    LineChart chart{Text::tr("Step"), Text::tr("Loss")};
    const bool one = model.folds.size() == 1;
    for (const auto& [key, losses] : curves)
        chart.lines.push_back({!one         ? Text::tr("Fold %1").arg(key.first + 1)
                               : key.second ? Text::tr("Validation")
                                            : Text::tr("Training"),
                               thinned(losses), key.second});
    return Figure{Text::tr("Learning curves of %1").arg(model.name),
                  Text::tr("Solid: training, with augmentation. Dashed: validation."), chart};
}

Figure boxPlotOf(const std::vector<ArmScores>& all)
{
    BoxChart chart{Text::tr("Dice")};
    for (const ArmScores& scores : all)
        chart.samples.push_back(diceSample(scores.kind == PredictionKind::WholeFrame
                                               ? scores.arm->label()
                                               : Text::tr("%1, true box").arg(scores.arm->label()),
                                           scores.cases));
    return {Text::tr("Dice of each test case"),
            Text::tr("Boxes: median and quartiles. Whiskers: the last cases within 1.5 times the "
                     "interquartile range."),
            chart};
}

std::optional<Document::Pictures> examplesOf(Study& study, const ArmScores& scores)
{
    std::vector<ScoredCase> ranked = scores.cases;
    std::erase_if(ranked, [](const ScoredCase& one) { return !one.scores.dice; });
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const ScoredCase& one) { return *one.scores.dice; });
    Document::Pictures pictures{
        Text::tr("Test cases of %1 (%2). Solid green: ground truth. Dashed orange: prediction.")
            .arg(scores.arm->label(), labelOf(scores.kind))};
    if (ranked.empty())
        return std::nullopt;
    const std::set<Id> blinded = casesBlindedTo(study, study.reader());
    for (const auto& [label, place] : {std::pair(Text::tr("Best"), std::size_t(0)),
                                       std::pair(Text::tr("Median"), (ranked.size() - 1) / 2),
                                       std::pair(Text::tr("Worst"), ranked.size() - 1)}) {
        const auto& [predicted, figures] = ranked[place];
        if (predicted.entry.burnedInText == BurnedInText::Possible ||
            blinded.contains(predicted.entry.id))
            return std::nullopt;
        pictures.pictures.emplace_back(
            pictureOf(study, predicted, 600),
            Text::tr("%1: Dice %2").arg(label, numberText(figures.dice)));
    }
    return pictures;
}

} // namespace gynseg
