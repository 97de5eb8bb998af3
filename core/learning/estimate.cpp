#include "core/learning/estimate.h"

#include "core/learning/training_step.h"
#include "core/protocol/safetensors.h"
#include "core/protocol/stopwatch.h"

#include <ATen/ATen.h>

namespace gynseg {
namespace {

/// The first of two passes has no backward half.
constexpr double twoPassCost = 1.3;

struct Timing {
    double pixels = 0;
    double seconds = 0;
};

Timing timeStep(Network& network, Recipe recipe, const Device& device, at::IntArrayRef shape)
{
    recipe.box = false;
    recipe.memoryGB = 0;
    const Batch batch{at::randn(shape, device.place).to(at::kHalf),
                      at::randint(256, {shape[0], 1, shape[2], shape[3]},
                                  at::device(device.place).dtype(at::kByte))};
    TrainingStep step(network, recipe, device);
    for (int i = 0; i < (device.place.is_cuda() ? ReplayedStep::callsUntilRecorded : 1); ++i)
        step.run(batch, 0);
    step.takeMeanLoss();
    int steps = 0;
    const Stopwatch clock;
    for (; clock.seconds() < 0.15; ++steps) {
        step.run(batch, 0);
        step.takeMeanLoss();
    }
    return {static_cast<double>(batch.masks.numel()), clock.seconds() / steps};
}

} // namespace

double estimateStepSeconds(const JobFolder& folder, const JobSpec& spec, const Device& device)
{
    const Recipe& recipe = spec.recipe;
    const auto network = makeNetwork(spec.channels, recipe);
    network->moveTo(device);
    std::vector<std::int64_t> stored =
        SafetensorsFile(folder.caseFile(0)).entries().at("image").shape;
    stored[1] *= recipe.stackedSlices();
    const std::int64_t height = recipe.box ? recipe.roundedSize(recipe.resolution) : stored[2];
    const std::int64_t width = recipe.box ? height : stored[3];
    const std::int64_t parts = microBatchCount(*network, recipe, device, stored);
    const std::int64_t samples = std::max<std::int64_t>(2, recipe.batch / parts);

    Timing smaller;
    Timing larger;
    std::int64_t count = 2;
    for (std::int64_t side = std::max(32, recipe.sizeMultiple());;) {
        smaller = std::exchange(
            larger, timeStep(*network, recipe, device,
                             {count, stored[1], std::min(side, height), std::min(side, width)}));
        const bool fullSize = side >= std::max(height, width);
        // The line through two timings is sound once the work that grows outweighs the rest.
        if ((fullSize && count == samples) ||
            (smaller.pixels > 0 && larger.seconds > std::max(0.4, 2 * smaller.seconds)))
            break;
        if (fullSize)
            count = std::min(samples, 4 * count);
        else
            side *= 2;
    }
    const double perPixel =
        std::max(0.0, larger.seconds - smaller.seconds) / (larger.pixels - smaller.pixels);
    const double further = static_cast<double>(recipe.batch * height * width) - larger.pixels;
    return (larger.seconds + perPixel * further) * (parts > 1 ? twoPassCost : 1);
}

} // namespace gynseg
