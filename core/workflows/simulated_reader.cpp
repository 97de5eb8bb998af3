#include "core/workflows/simulated_reader.h"

#include "core/base/random.h"
#include "core/image/filters.h"
#include "core/image/frames.h"
#include "core/image/resample.h"
#include "core/protocol/stopwatch.h"
#include "core/statistics/clusters.h"
#include "core/workflows/case_pictures.h"
#include "core/workflows/sheets.h"

#include <algorithm>

namespace gynseg {

namespace {

double diceOf(const Mask& truth, const Mask& other)
{
    return changeBetween({MaskDelta::whole(truth, truth.bounds())},
                         {MaskDelta::whole(other, other.bounds())})
        .dice.value_or(0);
}

/// The point that lies deepest in an error; empty if there is none.
std::optional<Click> clickOn(const Mask& truth, const Mask& outline)
{
    const Errors errors = Errors::of(truth, outline);
    std::optional<Click> click;
    float deepest = 0;
    for (const Mask* wrong : {&errors.misses, &errors.falsePositives}) {
        if (wrong->count() == 0)
            continue;
        const Box box = wrong->bounds().grown({1, 1, 0});
        const std::vector<float> depths = distancesTo(wrong->cropped(box).inverted());
        const auto deep = std::ranges::max_element(depths);
        const auto [y, x] =
            std::div(static_cast<int>(deep - depths.begin()), box.high[0] - box.low[0]);
        if (*deep <= deepest)
            continue;
        deepest = *deep;
        click = {(box.low[0] + x + 0.5) / truth.geometry.size[0],
                 (box.low[1] + y + 0.5) / truth.geometry.size[1], wrong == &errors.misses};
    }
    return click;
}

} // namespace

ResultTables simulateReader(Prompter& prompter, Study& study, std::vector<Case> cases, int clicks,
                            std::uint64_t seed, const Progress& progress)
{
    const Model& model = prompter.model();
    QStringList notes = dropCasesLacking(cases, model.sequences());
    std::set<Id> learned = patientsSeenBy(study, model);
    for (const UsedMask& mask : masksUsedBy(study, model)) {
        if (model.folds.size() == 1 && mask.validationFold == 0)
            learned.erase(mask.patientId);
    }
    const std::set<Id> empty = casesWithEmptyTruth(study);
    std::erase_if(cases, [&](const Case& entry) {
        return entry.groundTruth == 0 || empty.contains(entry.id) ||
               learned.contains(entry.patientId);
    });
    if (cases.empty())
        throw Error(Text::tr("none of these cases has a tumour that model '%1' has not learned "
                             "from. Choose others.")
                        .arg(model.name));

    std::vector<std::vector<double>> dice(clicks + 2);
    std::vector<std::vector<double>> milliseconds(clicks + 2);
    std::vector<std::vector<std::int64_t>> patients(clicks + 2);
    Random random(seed);
    for (const Case& entry : cases) {
        progress.report({Text::tr("Simulating a reader"),
                         static_cast<double>(dice[0].size()) / static_cast<double>(cases.size())});
        const Mask whole =
            resampled(loadVersion(study, entry, entry.groundTruth), entry.grid().upright());
        const Index3& size = whole.geometry.size;
        Prompt prompt{fullestSlice(whole, whole.geometry).value()};
        const Mask truth =
            whole.cropped({{0, 0, prompt.slice}, {size[0], size[1], prompt.slice + 1}});
        prompt.box = loosened(areaOf(truth.voxels, size[0], size[1]).value(), 0.15,
                              [&] { return random.uniform(); });
        prompter.prepare(entry);
        const auto score = [&](int row, const Prompt& given, const Mask& against) {
            const Stopwatch clock;
            const Mask outline = prompter.outline(entry, given);
            milliseconds[row].push_back(clock.seconds() * 1000 / outline.geometry.size[2]);
            Mask placed = resampled(outline, against.geometry);
            dice[row].push_back(diceOf(against, placed));
            patients[row].push_back(entry.patientId);
            return placed;
        };
        if (whole.geometry.hasDepth())
            score(clicks + 1, {prompt.slice, prompt.box, {}, true}, whole);
        for (int made = 0; made <= clicks; ++made) {
            if (const std::optional<Click> click = clickOn(truth, score(made, prompt, truth)))
                prompt.clicks.push_back(*click);
        }
    }

    ResultTable table{
        "simulation",
        Text::tr("A simulated reader with model %1").arg(model.name),
        {{Text::tr("Prompt"), Text::tr("n"), Text::tr("Mean Dice (95% interval)"),
          Text::tr("Median"), Text::tr("ms a slice: median"), Text::tr("95th percentile")}},
        {{"clicks", "carried_on", "n", "dice", "ci95_low", "ci95_high", "median", "ms_median",
          "ms_p95"}}};
    for (int row = 0; row < clicks + 2 && !dice[row].empty(); ++row) {
        std::ranges::sort(milliseconds[row]);
        const double usual = quantile(milliseconds[row], 0.5);
        const double slow = quantile(milliseconds[row], 0.95);
        const std::optional<Estimate> mean = Clusters(patients[row]).meanOf(dice[row]);
        const std::optional<double> median = summarise(dice[row]).median;
        const bool carried = row > clicks;
        table.text.append({carried    ? Text::tr("box, carried on")
                           : row == 0 ? Text::tr("box")
                                      : Text::tr("box, clicks: %1").arg(row),
                           QString::number(dice[row].size()), intervalText(mean),
                           numberText(median), numberText(usual, 1), numberText(slow, 1)});
        table.data << (QVariantList{carried ? 0 : row, carried, qint64(dice[row].size())}
                       << cellsOf(mean) << orNull(median) << usual << slow);
    }
    return {{table},
            notes << Text::tr("these prompts come from the ground truth, so the scores are not "
                              "those of automatic segmentation.")};
}

} // namespace gynseg
