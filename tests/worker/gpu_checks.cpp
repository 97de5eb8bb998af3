#include "core/learning/checkpoint.h"
#include "core/learning/ensemble.h"
#include "core/learning/job.h"
#include "core/learning/prompt_server.h"
#include "core/learning/trainer.h"
#include "core/learning/training_step.h"
#include "core/protocol/prompting.h"
#include "core/protocol/stopwatch.h"
#include "tests/worker/checks.h"
#include "tests/worker/discs.h"

#ifdef GYNSEG_CUDA
#include <c10/cuda/CUDACachingAllocator.h>
#endif

#include <sstream>

namespace gynseg {
namespace {

void probeDescribesTheGpu(const Device& device)
{
    const auto json = nlohmann::json::parse(describeDevices());
    require(json.at("cuda") == true && json.at("auto").at("name") == "cuda:0", "not chosen");
    require(json.at("gpus").at(0) == json.at("auto"), "not listed");
    require(json.at("auto").at("gigabytes") > 1 && !device.description().contains("CPU"), "wrong");
}

void replaysFollowTheirInputTheScheduleAndChance(const Device& device)
{
    Recipe recipe = smallSpec(1).recipe;
    recipe.neighbours = 0;
    const auto network = makeNetwork(3, recipe);
    network->moveTo(device);
    TrainingStep step(*network, recipe, device);
    const Batch discs = discBatch(8, 32, device);
    const auto lossOf = [&](const Batch& batch, double schedule) {
        step.run(batch, schedule);
        return step.takeMeanLoss();
    };
    for (int i = 0; i < 100; ++i)
        step.run(discs, 1);
    step.takeMeanLoss();
    const at::Tensor weights = joined(network->parameters());
    const double learnt = lossOf(discs, 0);
    require(lossOf(discs, 0) != learnt, "the augmentation repeats itself");
    require(lossOf({discs.images, 255 - discs.masks}, 0) > 3 * learnt, "a new batch is ignored");
    require(lossOf(discs, 0) < 2 * learnt, "the caller's batch was overwritten");
    require(joined(network->parameters()).equal(weights), "a rate of zero moved the weights");
}

void ensembleAgreesWithTheProcessorForAnySliceCount(const Device& device)
{
    JobSpec spec = smallSpec(60);
    spec.folds = 2;
    spec.recipe.widths = {16, 32, 48};
    spec.recipe.vote = true;
    const DiscJob job(spec, {8, 8, 8, 8}, 32);
    require(runJob(job.folder).state == JobState::Done, "training failed");
    Ensemble onCpu(loadNetworks(job.folder, spec), spec.recipe, {});
    Ensemble onGpu(loadNetworks(job.folder, spec), spec.recipe, device);
    for (const int slices : {5, 1, 8, 75, 3, 43}) {
        const at::Tensor images =
            withNeighbours(discCase(slices, 2, 32).at("image"), spec.recipe.neighbours);
        const Tensors found = onGpu.predict(images);
        for (const auto& [name, map] : onCpu.predict(images))
            requireBelow(relativeError(found.at(name), map), name == "votes" ? 0.06 : 0.01,
                         "the error of " + name);
    }
}

void pausedTrainingGoesOnAsIfUnbroken(const Device& device)
{
    JobSpec spec = smallSpec(8);
    spec.recipe.cacheGB = 0;
    const DiscJob job(spec, {16, 16, 16, 16}, 32);
    const SliceBank bank(job.folder, spec, device.place);
    const auto train = [&](const FoldPlan& plan) {
        const TrainedFold trained = trainFold(bank, spec, plan, device, [](const JobEvent&) {});
        return std::pair(joined(trained.network->parameters()), randomStateOf(device));
    };
    const auto [weights, random] = train({});
    int pauses = 0;
    for (;; ++pauses) {
        try {
            const auto [resumed, resumedRandom] =
                train({.checkpointFile = job.folder.checkpointFile(0),
                       .pausing = [&] { return pauses < 3; }});
            require(pauses == 3 && resumedRandom.equal(random), "the random state");
            requireBelow(relativeError(resumed, weights), 0.03, "the error of the weights");
            return;
        } catch (const Paused&) {
            require(exists(job.folder.checkpointFile(0)), "no checkpoint");
        }
    }
}

/// Each step takes a GPU far longer than it takes to queue.
JobSpec heavySpec(int steps)
{
    return {.recipe = {.network = "unet",
                       .filters = 32,
                       .steps = steps,
                       .batch = 16,
                       .optimiser = "adam",
                       .learningRate = 0.003},
            .caseFolds = {0, -1}};
}

void trainingEndsOnTime(const Device& device)
{
    const JobSpec spec = heavySpec(0);
    const DiscJob job(spec, {2, 16}, 256);
    const SliceBank bank(job.folder, spec, device.place);
    const Stopwatch clock;
    std::vector<double> reports;
    trainFold(bank, spec, {.seconds = 4}, device,
              [&](const JobEvent&) { reports.push_back(clock.seconds()); });
    requireBelow(clock.seconds(), 5, "the time");
    require(reports.size() > 5, "too few reports");
}

#ifdef GYNSEG_CUDA
/// Lets the allocator take only so much more of the GPU.
struct MemoryCap {
    MemoryCap(const Device& device, double gigabytes) : index(device.place.index())
    {
        namespace allocator = c10::cuda::CUDACachingAllocator;
        allocator::emptyCache();
        const auto held =
            static_cast<double>(allocator::getDeviceStats(index).reserved_bytes[0].current);
        allocator::setMemoryFraction((held / 1e9 + gigabytes) / device.gigabytes(), index);
    }
    ~MemoryCap() { c10::cuda::CUDACachingAllocator::setMemoryFraction(1, index); }

    std::int64_t refusals() const
    {
        return c10::cuda::CUDACachingAllocator::getDeviceStats(index).num_ooms - before;
    }

    c10::DeviceIndex index;
    std::int64_t before = c10::cuda::CUDACachingAllocator::getDeviceStats(index).num_ooms;
};

void trainingAndPredictionGoOnInLittleMemory(const Device& device)
{
    const JobSpec spec = heavySpec(60);
    const DiscJob job(spec, {2, 16}, 256);
    const SliceBank bank(job.folder, spec, device.place);
    TrainedFold trained;
    {
        const MemoryCap cap(device, 0.7);
        trained = trainFold(bank, spec, {}, device, [](const JobEvent&) {});
        require(cap.refusals() > 0, "training had enough memory");
    }
    require(trained.result.steps == 60 && trained.result.dice > 0.85,
            "Dice " + std::to_string(trained.result.dice));
    const Tensors unseen = discCase(24, 1, 256);
    Ensemble ensemble({trained.network}, {.mirror = true}, device);
    const MemoryCap cap(device, 0.4);
    const at::Tensor found = ensemble.predict(unseen.at("image")).at("probability") > 127;
    require(cap.refusals() > 0, "prediction had enough memory");
    require(diceOf(found, unseen.at("mask").squeeze(1) > 0) > 0.85, "the prediction");
}

void recordingThatRunsOutOfMemoryLeavesTheGpuUsable(const Device& device)
{
    const at::Tensor sum = at::zeros({}, device.place);
    std::int64_t count = 1;
    const auto work = [&] { sum.add_(at::rand(count, device.place).ge(0).all()); };
    bool refused = false;
    try {
        const MemoryCap cap(device, 0.1);
        ReplayedStep step(device.place, true, work);
        for (int call = 1; call < ReplayedStep::callsUntilRecorded; ++call)
            step.run();
        count = 1 << 28;
        step.run();
    } catch (const c10::Error& error) {
        refused = isOutOfMemory(error);
    }
    require(refused, "it had enough memory");
    count = 1;
    sum.zero_();
    ReplayedStep step(device.place, true, work);
    for (int call = 0; call < 5; ++call)
        step.run();
    require(sum.item<int>() == 5, "the next recording");
}
#endif

void promptsGetTheProcessorsAnswers(const Device& device)
{
    JobSpec spec = smallSpec(200);
    spec.recipe.prompts = spec.recipe.box = true;
    spec.recipe.neighbours = 0;
    spec.recipe.resolution = 32;
    const DiscJob job(spec, {16, 16, 16, 16}, 48);
    const JobResult trained = runJob(job.folder);
    require(trained.state == JobState::Done && trained.folds.at(0).dice > 0.85,
            "training " + trained.message);

    const RawTensors slice = [&] {
        saveTensors(job.folder.caseFile(0), discCase(1, 2, 48));
        return readSafetensors(job.folder.caseFile(0));
    }();
    PromptRequest request{slice.at("image"), areaOf(slice.at("mask").bytes, 48, 48).value()};
    std::string requests = encodeMessage(request);
    request.clicks = {{.across = request.box.across.start, .down = request.box.down.start}};
    requests += encodeMessage(request);
    const auto answersOn = [&](const std::string& name) {
        spec.device = name;
        job.folder.writeSpec(spec);
        std::istringstream input(requests + requests);
        std::stringstream output;
        const int threads = at::get_num_threads();
        servePrompts(job.folder, input, output);
        at::set_num_threads(threads);
        std::vector<at::Tensor> answers;
        while (const auto answer = readAnswer([&](std::size_t count) {
                   std::string bytes(count, '\0');
                   bytes.resize(output.readsome(bytes.data(), static_cast<std::streamsize>(count)));
                   return bytes;
               })) {
            require(answer->error.empty(), answer->error);
            answers.push_back(at::tensor(answer->probabilities));
        }
        require(answers.size() == 4, "an answer is missing");
        return at::stack(answers);
    };
    requireBelow(relativeError(answersOn(device.place.str()), answersOn("cpu")), 0.02, "the error");
}

} // namespace

std::vector<NamedCheck> gpuChecks()
{
    return {CHECK_NAMED(probeDescribesTheGpu),
            CHECK_NAMED(replaysFollowTheirInputTheScheduleAndChance),
            CHECK_NAMED(ensembleAgreesWithTheProcessorForAnySliceCount),
            CHECK_NAMED(pausedTrainingGoesOnAsIfUnbroken),
            CHECK_NAMED(trainingEndsOnTime),
#ifdef GYNSEG_CUDA
            CHECK_NAMED(trainingAndPredictionGoOnInLittleMemory),
            CHECK_NAMED(recordingThatRunsOutOfMemoryLeavesTheGpuUsable),
#endif
            CHECK_NAMED(promptsGetTheProcessorsAnswers)};
}

} // namespace gynseg
