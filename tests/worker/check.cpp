// The worker's self-check. It needs no Qt, so that it also runs on a cluster node.
// Usage: gynseg-worker-check [all | cuda | bf16 [PART_OF_A_NAME]]
// cuda leaves out the processor; bf16 emulates that path on any processor, slowly.

#include "core/learning/ensemble.h"
#include "core/learning/gpu_calls.h"
#include "core/learning/job.h"
#include "core/learning/loss.h"
#include "core/learning/optimiser.h"
#include "core/learning/trainer.h"
#include "tests/worker/checks.h"
#include "tests/worker/discs.h"

#include <algorithm>
#include <iostream>

namespace gynseg {
namespace {

namespace fs = std::filesystem;

TrainedFold trainOnDiscs(const JobSpec& spec, const Device& device)
{
    torch::manual_seed(1);
    const DiscJob job(spec, {16, 16, 16, 16}, 32);
    return trainFold(SliceBank(job.folder, spec, device.place), spec, {}, device,
                     [](const JobEvent&) {});
}

void fullDeviceSplitsTheBatchAndGoesOnFromTheCheckpoint(const Device& device)
{
    JobSpec spec = smallSpec(300);
    spec.checkpointSeconds = 0;
    const DiscJob job(spec, {16, 16, 16, 16}, 32);
    std::vector<int> steps;
    const auto observe = [&](const JobEvent& event) {
        if (event.type != JobEvent::Type::Trained)
            return;
        steps.push_back(event.step);
        TORCH_CHECK_WITH(OutOfMemoryError, steps.size() != 2, "full");
    };
    const TrainedFold trained =
        trainFold(SliceBank(job.folder, spec, device.place), spec,
                  {.checkpointFile = job.folder.checkpointFile(0)}, device, observe);
    require(steps.at(2) == steps[0] + 1 && trained.result.steps == 300, "the steps");
    require(trained.result.dice > 0.85, "Dice " + std::to_string(trained.result.dice));
}

void lossMatchesHandCalculation(const Device& device)
{
    // Probabilities 0.5 and 0.75 against targets 0 and 1.
    const at::Tensor logits = at::tensor({0.0F, std::log(3.0F)}).view({1, 2}).to(device.place);
    const at::Tensor targets = at::tensor({0.0F, 1.0F}).view({1, 2}).to(device.place);
    const double expected = -(std::log(0.5) + std::log(0.75)) / 2 + 1 - (1.5 + 1) / (2.25 + 1);
    require(std::abs(segmentationLoss(logits, targets, {}).item<double>() - expected) < 1e-6,
            "loss");
    const double mixed = 0.8 * -(std::log(0.5) + std::log(0.75)) / 2 + 0.2 * (1 - 2.5 / 3.25);
    const Recipe weights{.crossEntropyWeight = 0.8, .diceWeight = 0.2};
    require(std::abs(segmentationLoss(logits, targets, weights).item<double>() - mixed) < 1e-6,
            "mixed loss");
    // As two slices, of which only the second has tumour.
    const Recipe bySlice{.crossEntropyWeight = 0, .diceWeight = 0, .sliceDiceWeight = 1};
    require(std::abs(segmentationLoss(logits.mT(), targets.mT(), bySlice).item<double>() -
                     (1 - 2.5 / 2.75) / 2) < 1e-6,
            "slice loss");
}

void orthogonalisingEvensOutSingularValues(const Device& device)
{
    const at::Tensor skewed = at::randn({2, 16, 144}) * at::logspace(0, -1, 16).view({1, -1, 1});
    for (const at::Tensor& matrices : {skewed, skewed.mT()}) {
        const at::Tensor values =
            at::linalg_svdvals(orthogonalise(matrices.to(device.place)).cpu());
        require(values.min().item<double>() > 0.6 && values.max().item<double>() < 1.25, "values");
    }
}

void augmentationMovesImageAndMaskTogether(const Device& device)
{
    Recipe recipe = defaultRecipe();
    recipe.contrast = recipe.shading = recipe.noise = 0;
    const at::Tensor masks = discCase(8, 1, 48).at("mask").to(device.place).narrow(2, 0, 32) / 255;
    const Batch moved = augment({masks * 3, masks}, recipe);
    require(at::allclose(moved.images, moved.masks * 3, 1e-4, 1e-4), "image and mask differ");
    require(!at::allclose(moved.masks, masks, 0.1, 0.1), "nothing moved");
}

void ensembleFindsUnseenDiscsLikeThePlainNetwork(const Device& device)
{
    const TrainedFold trained = trainOnDiscs(smallSpec(120), device);
    require(trained.result.dice > 0.9, "validation Dice " + std::to_string(trained.result.dice));

    Tensors unseen = discCase(16, 2, 32);
    unseen["image"] = withNeighbours(unseen["image"], defaultRecipe().neighbours);
    trained.network->eval();
    trained.network->moveTo({});
    const at::Tensor plain = trained.network->forward(unseen.at("image").to(at::kFloat)) > 0;
    const auto predict = [&](bool mirror) {
        Ensemble ensemble({trained.network}, {.mirror = mirror}, device);
        return ensemble.predict(unseen.at("image")).at("probability").unsqueeze(1) > 127;
    };
    require(diceOf(predict(false), plain) > 0.995, "the tuned path differs from plain fp32");
    require(diceOf(predict(true), unseen.at("mask") > 0) > 0.9, "mirrored prediction");
}

void neighboursStayWithinTheirCase(const Device& device)
{
    JobSpec spec = smallSpec(1);
    spec.recipe.neighbours = 1;
    const DiscJob job(spec, {2, 3, 1, 1}, 32);
    const at::Tensor own = loadTensors(job.folder.caseFile(1)).at("image");
    const at::Tensor expected =
        at::stack({at::cat({own[0], own[0], own[1]}), at::cat({own[0], own[1], own[2]}),
                   at::cat({own[1], own[2], own[2]})});
    require(
        SliceBank(job.folder, spec, device.place).gather({2, 3, 4}).images.cpu().equal(expected),
        "in training");
    require(withNeighbours(own, 1).equal(expected), "in prediction");
}

void seedAndStepsFixTheWeights(const Device& device)
{
    const auto weights = [&](std::uint64_t seed, double cacheGB = 1) {
        JobSpec spec = smallSpec(10);
        spec.recipe.cacheGB = cacheGB;
        spec.seed = seed;
        return weightsOf(*trainOnDiscs(spec, device).network);
    };
    const auto same = [](const auto& a, const auto& b) { return a.second.equal(b.second); };
    const Tensors first = weights(3);
    require(std::ranges::equal(first, weights(3), same), "one seed gave two results");
    require(std::ranges::equal(first, weights(3, 0), same), "streaming changed the result");
    require(!std::ranges::equal(first, weights(4), same), "two seeds gave one result");
}

void jobTrainsFoldsThenPredicts(const Device& device)
{
    JobSpec spec = smallSpec(100);
    spec.folds = 2;
    spec.device = device.place.str();
    const DiscJob job(spec, {1, 1, 24, 24}, 32);
    const JobResult trained = runJob(job.folder);
    require(trained.state == JobState::Done && trained.folds.size() == 2, trained.message);
    std::streamoff offset = 0;
    const JobEvent last = readEvents(job.folder.eventFile(1), offset).back();
    require(last.progress == 1 && last.fold == 1 && last.step == 100, "last event");
    require(fs::exists(job.folder.predictionFile(1)) && !fs::exists(job.folder.predictionFile(2)),
            "out-of-fold predictions are of the validation cases");

    spec.kind = JobKind::Predict;
    job.folder.writeSpec(spec);
    require(runJob(job.folder).state == JobState::Done, "prediction failed");
    for (std::size_t i = 0; i < spec.caseFolds.size(); ++i) {
        const at::Tensor truth = loadTensors(job.folder.caseFile(i)).at("mask").squeeze(1) > 0;
        const at::Tensor found = loadTensors(job.folder.predictionFile(i)).at("probability") > 127;
        require(diceOf(found, truth) > 0.85, "case " + std::to_string(i));
    }
}

void jobReportsCancelAndDamage(const Device& device)
{
    JobSpec spec = smallSpec(1'000'000);
    spec.device = device.place.str();
    const DiscJob job(spec, {1, 1, 24, 24}, 32);
    fs::resize_file(job.folder.caseFile(1), 500);
    require(runJob(job.folder).message.find("damaged") != std::string::npos, "cut file accepted");
    job.folder.requestCancel();
    require(runJob(job.folder).state == JobState::Cancelled, "not cancelled");
}

std::vector<NamedCheck> checksFor(const Device& device)
{
    std::vector<NamedCheck> checks{CHECK_NAMED(lossMatchesHandCalculation),
                                   CHECK_NAMED(fullDeviceSplitsTheBatchAndGoesOnFromTheCheckpoint),
                                   CHECK_NAMED(orthogonalisingEvensOutSingularValues),
                                   CHECK_NAMED(augmentationMovesImageAndMaskTogether),
                                   CHECK_NAMED(ensembleFindsUnseenDiscsLikeThePlainNetwork),
                                   CHECK_NAMED(neighboursStayWithinTheirCase),
                                   CHECK_NAMED(jobTrainsFoldsThenPredicts),
                                   CHECK_NAMED(jobReportsCancelAndDamage)};
    std::ranges::copy(kernelChecks(device), std::back_inserter(checks));
    std::ranges::copy(protocolChecks(), std::back_inserter(checks));
    if (device.place.is_cuda()) {
        if (GpuKernels::wanted())
            std::ranges::copy(gpuKernelChecks(), std::back_inserter(checks));
        std::ranges::copy(gpuChecks(), std::back_inserter(checks));
    } else { // CUDA sums some gradients in no fixed order.
        checks.push_back(CHECK_NAMED(seedAndStepsFixTheWeights));
    }
    return checks;
}

std::vector<Device> devicesFor(const std::string& choice)
{
    std::vector<Device> devices;
    if (choice != "cuda") {
        devices.push_back({.precision = choice == "bf16" ? at::kBFloat16 : at::kFloat});
        if (const Device cpu = chooseDevice("cpu", {.network = "unet"});
            cpu.precision != at::kFloat)
            devices.push_back(cpu);
    }
    if (const Device best = chooseDevice(choice == "cuda" ? choice : "auto", {});
        best.place.is_cuda()) {
        devices.push_back(best);
        if (best.precision != at::kHalf)
            devices.push_back({best.place, at::kHalf});
    }
    return devices;
}

} // namespace
} // namespace gynseg

int main(int argc, char** argv)
{
    gynseg::tuneProcess();
    try {
        return gynseg::runChecks(gynseg::devicesFor(argc > 1 ? argv[1] : "all"), gynseg::checksFor,
                                 argc > 2 ? argv[2] : "");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
