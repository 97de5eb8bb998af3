#include "core/learning/cpu_convolution.h"
#include "core/learning/cpu_layers.h"
#include "core/learning/kernel_calls.h"
#include "core/learning/optimiser.h"
#include "tests/worker/checks.h"

#include <torch/torch.h>

namespace gynseg {
namespace {

using Inputs = std::vector<at::Tensor>;
using Function = std::function<at::Tensor(const Inputs&)>;

void requireClose(const at::Tensor& found, const at::Tensor& expected, const std::string& what,
                  double tolerance = 1e-4)
{
    const double error = ((found - expected).abs().max() / expected.abs().max()).item<double>();
    require(found.sizes() == expected.sizes() && error < tolerance,
            what + " is off by " + std::to_string(error));
}

/// The result and every gradient, against LibTorch's own in fp64.
void requireSame(const Inputs& inputs, const Function& ours, const Function& reference,
                 const std::string& what)
{
    const auto run = [&](const Function& function, at::ScalarType type) {
        Inputs leaves;
        for (const at::Tensor& input : inputs)
            leaves.push_back(input.detach().to(type).set_requires_grad(true));
        const at::Tensor result = function(leaves);
        require(result.defined(), what + " is not taken by the kernels");
        const at::Tensor weights =
            at::arange(result.numel(), at::kDouble).sin().view(result.sizes());
        Inputs all = torch::autograd::grad({result}, leaves, {weights.to(type)});
        all.push_back(result);
        return all;
    };
    const Inputs found = run(ours, at::kFloat);
    const Inputs expected = run(reference, at::kDouble);
    for (std::size_t i = 0; i < found.size(); ++i)
        requireClose(found[i], expected[i], what + ", part " + std::to_string(i));
}

void convolutionsMatchLibTorchBothWays(const Device& /*device*/)
{
    struct Shape {
        int inputs, outputs, kernel, stride, height, width;
    };
    // Sizes that are no multiples of a tile, and fewer pixels than one.
    for (const Shape& shape : {Shape{16, 16, 3, 1, 37, 22},
                               {48, 32, 3, 1, 8, 8},
                               {32, 64, 3, 1, 1, 3},
                               {16, 32, 3, 2, 21, 14},
                               {32, 16, 1, 1, 5, 7},
                               {16, 16, 1, 2, 9, 8},
                               {1, 16, 3, 2, 20, 17},
                               {9, 16, 3, 2, 6, 106},
                               {16, 48, 3, 2, 4, 96},
                               {3, 16, 3, 1, 9, 12},
                               {3, 32, 7, 2, 18, 15}}) {
        const auto [inputs, outputs, kernel, stride, height, width] = shape;
        const std::string what =
            "convolution of " + std::to_string(inputs) + " to " + std::to_string(outputs);
        const at::Tensor images = at::randn({at::get_num_threads() + 1, inputs, height, width});
        Inputs given{at::randn({outputs, inputs, kernel, kernel}), at::randn(outputs)};
        if (inputs % panelWidth == 0)
            given.push_back(images);
        const auto source = [&](const Inputs& x) {
            return x.size() > 2 ? x[2] : images.to(x[0].dtype());
        };
        const Function reference = [&](const Inputs& x) {
            return at::conv2d(source(x), x[0], x[1], shape.stride, shape.kernel / 2);
        };
        requireSame(
            given,
            [&](const Inputs& x) { return convolveOnCpu(source(x), x[0], x[1], shape.stride); },
            reference, what);

        const at::Tensor plain = reference(given);
        const at::Tensor shortcut = at::randn_like(plain);
        requireClose(CpuConvolution(given[0], stride)(images, given[1], shortcut, 0.25),
                     at::leaky_relu(plain + shortcut, 0.25), "frozen " + what);
    }
}

void fusedLayersMatchLibTorchBothWays(const Device& /*device*/)
{
    const std::vector<std::int64_t> shape{3, 32, 22, 26};
    for (const float slope : {0.0F, 0.01F, 1.0F}) {
        Norm ours{{}, {}, at::ones(32), at::full(32, 2.0), 0.1, 1e-5};
        const at::Tensor mean = ours.mean.to(at::kDouble);
        const at::Tensor variance = ours.variance.to(at::kDouble);
        // A mean far from zero is what spoils a careless variance.
        requireSame(
            {at::randn(shape) + 20, at::randn(32), at::randn(32), at::randn(shape)},
            [&](const Inputs& x) {
                std::tie(ours.scale, ours.offset) = std::pair(x[1], x[2]);
                return normaliseOnCpu(x[0], ours, x[3], slope);
            },
            [&](const Inputs& x) {
                return at::leaky_relu(
                    at::batch_norm(x[0], x[1], x[2], mean, variance, true, 0.1, 1e-5, false) + x[3],
                    slope);
            },
            "batch norm");
        requireClose(ours.mean, mean, "running mean", 1e-6);
        requireClose(ours.variance, variance, "running variance", 1e-6);
    }
    requireSame(
        {at::randn({3, 32, 11, 13}), at::randn(shape)},
        [](const Inputs& x) { return addUpsampled(x[0], x[1]); },
        [](const Inputs& x) { return x[0].repeat_interleave(2, 2).repeat_interleave(2, 3) + x[1]; },
        "upsampling");
}

template <void (*check)(const Device&)>
void withEachWidth(const Device& device)
{
    for (std::size_t i = 0; i < usableKernels().size(); ++i) {
        check(device);
        std::ranges::rotate(usableKernels(), usableKernels().begin() + 1);
    }
}

void orthogonalisingOnTheGramMatrixChangesNothing(const Device& device)
{
    // The rows are nearly dependent, as a gradient's are. In fp64 the rounds run on the whole
    // matrix.
    const at::Tensor matrices =
        at::randn({1, 32, 32})
            .bmm(at::randn({1, 32, 288}) * at::logspace(0, -5, 32).view({1, -1, 1}));
    requireClose(orthogonalise(matrices.to(device.place)).cpu(),
                 orthogonalise(matrices.to(at::kDouble)), "the update", 0.02);
}

} // namespace

std::vector<NamedCheck> kernelChecks(const Device& device)
{
    if (device.precision != at::kFloat || !kernelsTake(at::ones(1, device.place)))
        return {CHECK_NAMED(orthogonalisingOnTheGramMatrixChangesNothing)};
    return {CHECK_NAMED(withEachWidth<convolutionsMatchLibTorchBothWays>),
            CHECK_NAMED(withEachWidth<fusedLayersMatchLibTorchBothWays>),
            CHECK_NAMED(orthogonalisingOnTheGramMatrixChangesNothing)};
}

} // namespace gynseg
