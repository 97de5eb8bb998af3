#include "core/learning/trainer.h"

#include "core/learning/loss.h"
#include "core/learning/training_step.h"
#include "core/protocol/stopwatch.h"

#include <torch/utils.h>

namespace gynseg {
namespace {

constexpr double reportSeconds = 0.25;
constexpr double validationTimeShare = 0.03;

/// A short warm-up, a plateau, then a straight line to zero.
double scheduleAt(double progress)
{
    return std::min({1.0, 0.05 + progress / 0.03, (1 - progress) / 0.7});
}

FoldResult validate(UNet& network, const SliceBank& bank, const std::vector<std::size_t>& cases,
                    int batchSize, const Device& device)
{
    const at::NoGradGuard noGradients;
    std::vector<std::int64_t> slices;
    std::vector<std::int64_t> owners;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto [first, count] = bank.slicesOf(cases[i]);
        for (std::int64_t slice = first; slice < first + count; ++slice) {
            slices.push_back(slice);
            owners.push_back(static_cast<std::int64_t>(i));
        }
    }
    // Each batch takes slices from all over the set, so that none is left without tumour.
    const auto total = std::ssize(slices);
    const auto batches = (total + batchSize - 1) / batchSize;
    const at::Tensor allSlices = at::tensor(slices).to(device.place);
    const at::Tensor allOwners = at::tensor(owners).to(device.place);
    at::Tensor loss = at::zeros({}, device.place);
    const at::Tensor overlap = at::zeros(std::ssize(cases), device.place);
    const at::Tensor sizes = at::zeros_like(overlap);
    network.eval();
    for (std::int64_t first = 0; first < batches; ++first) {
        const Batch batch = bank.gather(allSlices.slice(0, first, total, batches));
        at::Tensor logits;
        {
            const MixedPrecision mixed(device);
            logits = network.forward(batch.images);
        }
        loss += segmentationLoss(logits, batch.masks);
        const at::Tensor found = (logits > 0).to(at::kFloat).flatten(1);
        const at::Tensor truth = (batch.masks > 0.5).to(at::kFloat).flatten(1);
        const at::Tensor batchOwners = allOwners.slice(0, first, total, batches);
        overlap.index_add_(0, batchOwners, (found * truth).sum(1));
        sizes.index_add_(0, batchOwners, (found + truth).sum(1));
    }
    network.train();
    return {.loss = loss.item<double>() / static_cast<double>(batches),
            .dice = at::nan_to_num((2 * overlap / sizes).nanmean()).item<double>()};
}

} // namespace

TrainedFold trainFold(const SliceBank& bank, const JobSpec& spec, int fold, double seconds,
                      const Device& device, const FoldObserver& observe)
{
    const Stopwatch clock;
    const Recipe& recipe = spec.recipe;
    std::vector<std::size_t> training;
    std::vector<std::size_t> validation;
    for (std::size_t i = 0; i < spec.caseFolds.size(); ++i)
        (spec.caseFolds[i] == fold ? validation : training).push_back(i);
    if (training.empty() || validation.empty())
        throw std::runtime_error("a fold has no training or no validation cases. Use fewer folds.");

    const std::uint64_t seed = spec.seed * 1000 + fold;
    torch::manual_seed(seed);
    TrainedFold trained{std::make_shared<UNet>(bank.channels(), recipe), {}};
    trained.network->moveTo(device);
    SliceSampler sampler(bank, training, seed);
    TrainingStep step(*trained.network, bank, recipe, device);

    int steps = 0;
    double progress = 0;
    double validationSeconds = 0;
    double nextValidation = 0;
    const auto validateNow = [&] {
        const Stopwatch validationClock;
        trained.result = validate(*trained.network, bank, validation, recipe.batch, device);
        trained.result.steps = steps;
        validationSeconds = validationClock.seconds();
        nextValidation = clock.seconds() + std::max(1.0, validationSeconds / validationTimeShare);
        observe({.type = JobEvent::Type::Validated,
                 .progress = progress,
                 .step = steps,
                 .loss = trained.result.loss,
                 .dice = trained.result.dice});
    };

    double nextReport = 0;
    while (progress < 1) {
        step.run(sampler.nextBatch(recipe), scheduleAt(progress));
        ++steps;
        progress = std::min(1.0, seconds > 0 ? (clock.seconds() + 1.5 * validationSeconds) / seconds
                                             : static_cast<double>(steps) / recipe.steps);
        if (clock.seconds() < nextReport && progress < 1)
            continue;
        const double loss = step.takeMeanLoss();
        if (!std::isfinite(loss)) {
            throw std::runtime_error("the loss diverged at step " + std::to_string(steps) +
                                     ". Lower the recipe's learning rates.");
        }
        observe(
            {.type = JobEvent::Type::Trained, .progress = progress, .step = steps, .loss = loss});
        if (progress == 1 || (progress > 0.05 && clock.seconds() >= nextValidation))
            validateNow();
        nextReport = clock.seconds() + reportSeconds;
    }
    return trained;
}

} // namespace gynseg
