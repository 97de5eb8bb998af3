#include "core/learning/gpu_layers.h"
#include "core/learning/gradients.h"
#include "tests/worker/checks.h"
#include "tests/worker/discs.h"

namespace gynseg {
namespace {

using Inputs = std::vector<at::Tensor>;
using Function = std::function<at::Tensor(const Inputs&)>;

/// A few roundings.
double toleranceOf(const Device& device)
{
    return device.precision == at::kHalf ? 0.001 : 0.006;
}

/// The result and every gradient, against LibTorch's own in fp64 on the processor. Maps go to the
/// GPU in its precision, and parameters in fp32.
void requireSame(const Device& device, const Inputs& inputs, const Function& ours,
                 const Function& reference, const std::string& what)
{
    require(gpuLayersTake(device.place, device.precision, inputs[0].size(1)),
            "there are no kernels");
    Inputs onGpu, exact;
    for (const at::Tensor& input : inputs) {
        const at::Tensor rounded = input.to(input.dim() == 4 ? device.precision : at::kFloat);
        onGpu.push_back(rounded.to(device.place).set_requires_grad(true));
        exact.push_back(rounded.to(at::kDouble).set_requires_grad(true));
    }
    const at::Tensor weights = at::randn(reference(inputs).sizes()).to(device.precision);
    const auto run = [&](const Function& function, const Inputs& leaves) {
        const at::Tensor result = function(leaves);
        Inputs all = torch::autograd::grad({result}, leaves, {weights.to(result)});
        all.push_back(result);
        return all;
    };
    const Inputs found = run(ours, onGpu);
    const Inputs expected = run(reference, exact);
    for (std::size_t i = 0; i < found.size(); ++i)
        requireBelow(relativeError(found[i], expected[i]), toleranceOf(device),
                     what + ", the error of part " + std::to_string(i));
}

/// Each width of slab; fewer pixels than a block has threads, and more than the grid has.
std::vector<std::vector<std::int64_t>> shapes()
{
    return {{2, 8, 2, 2}, {3, 24, 10, 14}, {5, 16, 130, 126}, {3, 96, 38, 50}, {2, 352, 6, 4}};
}

void gpuBatchNormMatchesLibTorchBothWays(const Device& device)
{
    for (const auto& shape : shapes()) {
        for (const auto& [slope, withShortcut] :
             {std::pair(0.0F, false), {0.01F, true}, {1.0F, false}}) {
            const std::int64_t channels = shape[1];
            const at::Tensor bias = at::randn(channels);
            Norm ours{
                {},  {},  at::ones(channels, device.place), at::full(channels, 2.0, device.place),
                0.1, 1e-5};
            Norm exact{{}, {}, at::ones(channels), at::full(channels, 2.0)};
            // A mean far from zero is what spoils a careless variance.
            Inputs inputs{at::randn(shape) + 20, at::randn(channels), at::randn(channels)};
            if (withShortcut)
                inputs.push_back(at::randn(shape));
            requireSame(
                device, inputs,
                [&](const Inputs& x) {
                    std::tie(ours.scale, ours.offset) = std::pair(x[1], x[2]);
                    return normaliseOnGpu(x[0], bias.to(device.place), ours,
                                          x.size() > 3 ? x[3] : at::Tensor(), slope);
                },
                [&](const Inputs& x) {
                    exact.mean = at::ones(channels, x[0].options());
                    exact.variance = 2 * exact.mean;
                    const at::Tensor normal =
                        at::batch_norm(x[0] + bias.view({-1, 1, 1}), x[1], x[2], exact.mean,
                                       exact.variance, true, 0.1, 1e-5, false);
                    return at::leaky_relu(x.size() > 3 ? normal + x[3] : normal, slope);
                },
                "batch norm of " + std::to_string(channels));
            requireBelow(relativeError(ours.mean, exact.mean), 1e-5, "the running mean's error");
            requireBelow(relativeError(ours.variance, exact.variance), 1e-5,
                         "the running variance's error");
        }
    }
}

void otherGpuLayersMatchLibTorch(const Device& device)
{
    for (const auto& shape : shapes()) {
        requireSame(
            device, {at::randn({shape[0], shape[1], shape[2] / 2, shape[3] / 2}), at::randn(shape)},
            [](const Inputs& x) { return addDoubledOnGpu(x[0], x[1]); },
            [](const Inputs& x) {
                return x[0].repeat_interleave(2, 2).repeat_interleave(2, 3) + x[1];
            },
            "upsampling");
        requireSame(
            device, {at::randn(shape), at::randn(shape[1]), at::randn(1)},
            [](const Inputs& x) { return projectOnGpu(x[0], x[1], x[2]); },
            [](const Inputs& x) { return (x[0] * x[1].view({-1, 1, 1})).sum(1) + x[2]; },
            "the head");

        const auto options = at::device(device.place).dtype(device.precision);
        const at::Tensor values = at::randn(shape, options);
        const at::Tensor bias = at::randn(shape[1], options);
        const at::Tensor shortcut = at::randn(shape, options);
        const at::Tensor expected =
            at::leaky_relu(values.to(at::kDouble) + bias.view({-1, 1, 1}) + shortcut, 0.25);
        requireBelow(relativeError(finishOnGpu(values, bias, shortcut, 0.25), expected),
                     toleranceOf(device), "the error of a frozen unit");
    }
    const at::Tensor images = at::randn({3, 11, 9, 14}, device.place).to(at::kHalf);
    const at::Tensor padded = at::constant_pad_nd(images, {0, 0, 0, 0, 0, 5}).to(device.precision);
    require(interleaveOnGpu(images, false, device.precision).equal(padded), "the input");
    require(
        interleaveOnGpu(images, true, device.precision).equal(at::cat({padded, padded.flip(3)})),
        "the mirrored input");
}

void augmentationInOnePassMatchesTheSteps(const Device& device)
{
    Recipe boxed = defaultRecipe();
    boxed.box = true;
    boxed.resolution = 32;
    const Tensors discs = discCase(6, 15, 64);
    const Batch stored{discs.at("image").to(device.place).narrow(2, 0, 40),
                       discs.at("mask").to(device.place).narrow(2, 0, 40),
                       at::rand({6, 4}, device.place) * 0.4 + 0.2};
    for (const Recipe& recipe : {defaultRecipe(), boxed, Recipe{}, Recipe{.rotationDegrees = 180},
                                 Recipe{.contrast = 0.3}}) {
        torch::manual_seed(2);
        const Batch expected = augment(decoded(stored), recipe);
        torch::manual_seed(2);
        const Batch found = augmentedInput(stored, recipe, device.precision);
        requireBelow(
            relativeError(found.images, at::constant_pad_nd(expected.images, {0, 0, 0, 0, 0, 1})),
            toleranceOf(device), "the error of the images");
        requireBelow(relativeError(found.masks, expected.masks), 1e-4, "the error of the masks");
    }
}

void networksAgreeWithThoseInFp32(const Device& device)
{
    // With how far LibTorch's own layers in bf16 are from the gradient, as rounding flips ReLUs.
    std::map<std::string, double> networks{{"residual-unet", 0.14}, {"modified-unet", 0.05}};
    if (device.place.is_cuda())
        networks.insert(
            {{"attention-unet", 0.54}, {"unet", 0.06}, {"resnet-unet", 0.17}, {"ce-net", 0.1}});
    for (const auto& [name, usualError] : networks) {
        const Recipe recipe{.network = name,
                            .widths = {16, 32, 48},
                            .blocks = {0, 1, 1},
                            .filters = 8,
                            .encoder = "resnet18"};
        const Batch discs = discBatch(4, recipe.hasEncoder() ? 96 : 32, {});
        const auto resultsOn = [&](const Device& where) {
            torch::manual_seed(5);
            const auto network = makeNetwork(3, recipe);
            network->moveTo(where);
            const Batch stored{discs.images.to(where.place), discs.masks.to(where.place)};
            const Batch batch = augmentedInput(stored, recipe, where.precision);
            const Gradients gradients = gradientsOf(*network, network->parameters(), batch, recipe,
                                                    where, 1, at::full({}, 1024.0, where.place));
            const c10::InferenceMode inference;
            network->freeze(where.precision);
            const at::Tensor logits = network->forward(batch.images.to(where.precision));
            return std::array{gradients.loss, joined(network->buffers()), logits,
                              joined(gradients.values)};
        };
        const auto expected = resultsOn({});
        const auto found = resultsOn(device);
        requireBelow(relativeError(found[0], expected[0]), 0.01, "the loss error of " + name);
        requireBelow(relativeError(found[1], expected[1]), 0.01, "the statistics error of " + name);
        requireBelow(relativeError(found[2], expected[2]), 0.02, "the logit error of " + name);
        requireBelow(relativeError(found[3], expected[3]),
                     usualError * (device.precision == at::kHalf ? 0.6 : 1.5),
                     "the gradient error of " + name);
    }
}

} // namespace

std::vector<NamedCheck> gpuKernelChecks()
{
    return {CHECK_NAMED(gpuBatchNormMatchesLibTorchBothWays),
            CHECK_NAMED(otherGpuLayersMatchLibTorch),
            CHECK_NAMED(augmentationInOnePassMatchesTheSteps),
            CHECK_NAMED(networksAgreeWithThoseInFp32)};
}

} // namespace gynseg
