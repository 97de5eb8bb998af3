#include "core/learning/ensemble.h"
#include "core/learning/loss.h"
#include "core/learning/trainer.h"
#include "core/learning/training_step.h"
#include "tests/worker/checks.h"
#include "tests/worker/discs.h"

namespace gynseg {
namespace {

void networksHaveThePublishedSizes(const Device& /*device*/)
{
    for (const auto& [name, expected] : {std::pair("modified-unet", 1'944'049),
                                         {"unet", 31'043'521},
                                         {"attention-unet", 34'878'573},
                                         {"resnet-unet", 21'656'897},
                                         {"ce-net", 29'003'093}}) {
        std::int64_t count = 0;
        for (const at::Tensor& parameter : makeNetwork(3, {.network = name})->parameters())
            count += parameter.numel();
        require(count == expected, name + (" has " + std::to_string(count)));
    }
}

void eachNetworkLearnsAndFreezesToTheSameFunction(const Device& device)
{
    for (const char* name : {"modified-unet", "unet", "attention-unet", "resnet-unet", "ce-net"}) {
        const Recipe recipe{.network = name,
                            .filters = 4,
                            .encoder = "resnet18",
                            .batch = 4,
                            .optimiser = "adam",
                            .learningRate = 0.001};
        const auto network = makeNetwork(3, recipe);
        network->moveTo(device);
        const Batch stored = discBatch(4, 32, device);
        TrainingStep step(*network, recipe, device);
        step.run(stored, 1);
        const double first = step.takeMeanLoss();
        for (int i = 0; i < 3; ++i)
            step.run(stored, 1);
        require(step.takeMeanLoss() < first, name + std::string(" did not learn"));

        const at::NoGradGuard noGradients;
        network->eval();
        const at::Tensor plain = network->forward(stored.images.to(at::kFloat));
        network->freeze(device.precision);
        const double error =
            relativeError(network->forward(stored.images.to(device.precision)), plain);
        require(error < (device.precision == at::kFloat ? 1e-3 : 0.05),
                name + std::string(" changed when frozen"));
    }
}

void twoPassesGiveTheWholeBatchsGradient(const Device& device)
{
    const Recipe recipe{
        .network = "modified-unet", .filters = 4, .dropout = 0.3, .crossEntropyWeight = 0};
    const Batch batch = decoded(discBatch(7, 32, device));
    batch.masks.narrow(0, 0, 3)
        .zero_(); // a part without tumour is what plain accumulation gets wrong
    const auto gradient = [&](bool twoPasses) {
        torch::manual_seed(5);
        const auto network = makeNetwork(3, recipe);
        network->moveTo(device);
        std::vector<at::Tensor> values;
        if (twoPasses) {
            values = gradientsOf(*network, network->parameters(), batch, recipe, {device.place}, 3)
                         .values;
        } else {
            std::vector<at::Tensor> parts = batch.images.tensor_split(3);
            for (at::Tensor& part : parts)
                part = network->forward(part);
            values = torch::autograd::grad({segmentationLoss(at::cat(parts), batch.masks, recipe)},
                                           network->parameters());
        }
        for (at::Tensor& value : values)
            value = value.flatten();
        return std::pair(at::cat(values), at::cat(network->buffers()));
    };
    const auto [expected, statistics] = gradient(false);
    const auto [actual, actualStatistics] = gradient(true);
    require(relativeError(actual, expected) < 1e-3, "gradient");
    require(relativeError(actualStatistics, statistics) < 1e-5,
            "the first pass moved the statistics");
}

void fixedEncoderStaysAsItWas(const Device& device)
{
    const Recipe recipe{.network = "resnet-unet",
                        .encoder = "resnet18",
                        .freezeEncoder = true,
                        .batch = 2,
                        .optimiser = "adam",
                        .learningRate = 0.01};
    const auto network = makeNetwork(3, recipe);
    network->moveTo(device);
    Tensors before = weightsOf(*network);
    for (auto& [name, weight] : before)
        weight = weight.clone();
    TrainingStep(*network, recipe, device).run(discBatch(2, 32, device), 1);
    for (const auto& [name, weight] : weightsOf(*network)) {
        if (name.starts_with("conv1") || name.starts_with("layer"))
            require(weight.equal(before.at(name)), name + " changed");
        else if (name.ends_with(".weight"))
            require(!weight.equal(before.at(name)), name + " did not learn");
    }
}

void mixUpBlendsByItsBetaDistribution(const Device& device)
{
    // Half of the samples are 1 and half 0, so half of the blends show their share.
    const at::Tensor masks =
        (at::arange(20'000, device.place) % 2).to(at::kFloat).view({-1, 1, 1, 1});
    const Batch mixed = augment({masks * 3, masks}, {.mixup = 0.1});
    require(at::allclose(mixed.images, mixed.masks * 3, 1e-5, 1e-5), "image and mask differ");
    // E[x (1 - x)] is a / (4 a + 2) for Beta(a, a).
    const auto spread = 2 * (mixed.masks * (1 - mixed.masks)).mean().item<double>();
    require(std::abs(spread - 0.1 / 2.4) < 0.004, "spread " + std::to_string(spread));
}

void ricapJoinsFourCrops(const Device& device)
{
    constexpr int count = 2000;
    constexpr int height = 30;
    constexpr int width = 40;
    const at::Tensor numbers =
        at::arange(count * height * width, at::device(device.place).dtype(at::kFloat))
            .view({count, 1, height, width});
    const Batch patched = augment({at::cat({numbers, -numbers}, 1), numbers}, {.ricap = 0.3});
    require(patched.images.equal(at::cat({patched.masks, -patched.masks}, 1)),
            "image and mask differ");

    // Within a crop, each pixel follows its neighbour in the source, and no row or sample wraps.
    const at::Tensor source = patched.masks.squeeze(1).to(at::kLong);
    const at::Tensor seamsAcross =
        (source.diff(1, 2) != 1) | (source.narrow(2, 1, width - 1) % width == 0);
    const at::Tensor seamsDown =
        (source.diff(1, 1) != width) | (source.narrow(1, 1, height - 1) % (width * height) < width);
    require(seamsAcross.any(1).sum(1).max().item<int>() == 1 &&
                seamsDown.any(2).sum(1).max().item<int>() == 1,
            "more than four crops");
    const at::Tensor cut =
        (seamsAcross.select(1, 0) * at::arange(1, width, device.place)).sum(1).to(at::kFloat) /
        width;
    const auto spread = (cut * (1 - cut)).mean().item<double>();
    require(std::abs(spread - 0.3 / 3.2) < 0.008, "spread " + std::to_string(spread));
}

void clippingScalesTheBoxToTheInput(const Device& device)
{
    const at::Tensor frame = at::rand({1, 1, 40, 64}, device.place);
    const at::Tensor boxes = at::tensor({0.5F, 0.25F, 0.1F, 0.4F}).view({1, 4}).to(device.place);
    const Batch part =
        augment({frame, frame, boxes}, {.resolution = 16, .box = true, .network = "unet"});
    require(at::allclose(part.images, frame.narrow(2, 4, 16).narrow(3, 32, 16), 1e-4, 1e-4),
            "image");
    require(part.masks.equal(part.images), "mask");
}

void rateStepsDownHalfway(const Device& /*device*/)
{
    const Recipe recipe{.epochs = 30, .batch = 176, .schedule = "step"};
    require(scheduleAt(recipe, 0) == 1 && scheduleAt(recipe, 0.499) == 1, "first half");
    require(scheduleAt(recipe, 0.5) == 0.1 && scheduleAt(recipe, 0.999) == 0.1, "second half");
    require(recipe.stepsFor(3520) == 600, "steps");
}

void threeOfFiveFoldsDecide(const Device& device)
{
    // Three hesitant folds outvote two certain ones, against the mean, both ways.
    const at::Tensor folds =
        at::tensor({0.6F, 0.4F, 0.0F, 1.0F, 0.6F, 0.4F, 0.0F, 1.0F, 0.8F, 0.2F})
            .view({5, 2})
            .to(device.place);
    const Tensors maps = combineFolds(folds.unbind(), true);
    const auto holds = [&](const char* name, int first, int second) {
        return maps.at(name).cpu().to(at::kInt).equal(at::tensor({first, second}));
    };
    require(holds("votes", 3, 2) && holds("majority", 153, 102) && holds("probability", 102, 153),
            "maps");
}

void bestValidationLossPicksTheWeights(const Device& device)
{
    const JobSpec spec{.recipe = {.network = "unet",
                                  .filters = 4,
                                  .epochs = 12,
                                  .batch = 4,
                                  .optimiser = "adam",
                                  .schedule = "constant",
                                  .learningRate = 0.05,
                                  .keepBest = true},
                       .caseFolds = {0, -1}};
    const DiscJob job(spec, {4, 8}, 32);
    // The more it learns, the worse it does on these.
    Tensors inverse = loadTensors(job.folder.caseFile(0));
    inverse["mask"] = 255 - inverse["mask"];
    saveTensors(job.folder.caseFile(0), inverse);
    std::vector<double> losses;
    const TrainedFold trained = trainFold(SliceBank(job.folder, spec, device.place), spec, {},
                                          device, [&](const JobEvent& event) {
                                              if (event.type == JobEvent::Type::Validated)
                                                  losses.push_back(event.loss);
                                          });
    require(losses.size() == 12 && trained.result.steps < 24, "validation follows each epoch");
    trained.network->eval();
    const Batch batch =
        decoded({inverse["image"].to(device.place), inverse["mask"].to(device.place)});
    const auto loss =
        segmentationLoss(trained.network->forward(batch.images), batch.masks, {}).item<double>();
    require(std::abs(loss / std::ranges::min(losses) - 1) < 0.02, "other weights were kept");
}

} // namespace

std::vector<NamedCheck> protocolChecks()
{
    return {CHECK_NAMED(networksHaveThePublishedSizes),
            CHECK_NAMED(eachNetworkLearnsAndFreezesToTheSameFunction),
            CHECK_NAMED(twoPassesGiveTheWholeBatchsGradient),
            CHECK_NAMED(fixedEncoderStaysAsItWas),
            CHECK_NAMED(mixUpBlendsByItsBetaDistribution),
            CHECK_NAMED(ricapJoinsFourCrops),
            CHECK_NAMED(clippingScalesTheBoxToTheInput),
            CHECK_NAMED(rateStepsDownHalfway),
            CHECK_NAMED(threeOfFiveFoldsDecide),
            CHECK_NAMED(bestValidationLossPicksTheWeights)};
}

} // namespace gynseg
