// Times training and five-fold inference on the tuned path, and prints JSON.
// Usage: gynseg-worker-bench [DEVICE [RECIPE_CHANGES_AS_JSON]]

#include "core/learning/ensemble.h"
#include "core/learning/slice_sampler.h"
#include "core/learning/training_step.h"
#include "core/protocol/stopwatch.h"
#include "tests/worker/discs.h"

#include <iostream>

namespace gynseg {
namespace {

/// `work` waits for the device before it returns.
double medianMilliseconds(const std::function<void()>& work)
{
    work();
    std::vector<double> times;
    for (const Stopwatch total; times.size() < 3 || total.seconds() < 2;) {
        const Stopwatch clock;
        work();
        times.push_back(clock.seconds() * 1000);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double trainingStepMilliseconds(const Recipe& recipe, const Device& device)
{
    const JobSpec spec{.recipe = recipe, .channels = 3, .caseFolds = {0}};
    const DiscJob job(spec, {128}, recipe.resolution);
    const SliceBank bank(job.folder, spec, device.place);
    const auto network = makeNetwork(3, recipe);
    network->moveTo(device);
    SliceSampler sampler(bank, spec, {0}, 1);
    TrainingStep step(*network, recipe, device);
    const int steps = device.place.is_cuda() ? 50 : 5;
    const auto work = [&] {
        for (int i = 0; i < steps; ++i)
            step.run(sampler.nextBatch(), 1);
        step.takeMeanLoss();
    };
    return medianMilliseconds(work) / steps;
}

double inferenceMilliseconds(const Recipe& recipe, const Device& device)
{
    std::vector<std::shared_ptr<Network>> networks(5);
    std::ranges::generate(networks, [&] { return makeNetwork(3, recipe); });
    Ensemble ensemble(networks, recipe, device);
    const at::Tensor images = discCase(24, 3, recipe.resolution).at("image");
    return medianMilliseconds(
        [&] { ensemble.predict(withNeighbours(images, recipe.neighbours, device.place)); });
}

} // namespace
} // namespace gynseg

int main(int argc, char** argv)
{
    using namespace gynseg;
    tuneProcess();
    nlohmann::json recipe = defaultRecipe();
    if (argc > 2)
        recipe.update(nlohmann::json::parse(argv[2]));
    const Device device = chooseDevice(argc > 1 ? argv[1] : "auto", recipe);
    std::cout << nlohmann::json{{"device", device.description()},
                                {"recipe", recipe},
                                {"training_step_ms", trainingStepMilliseconds(recipe, device)},
                                {"inference_ms", inferenceMilliseconds(recipe, device)}}
              << '\n';
}
