#include "core/learning/gpu_layers.h"

#include "core/learning/gpu_calls.h"
#include "core/learning/kernel_calls.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/custom_function.h>

#include <numeric>

namespace gynseg {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// What the kernels need to know of channels-last maps.
struct GpuMaps {
    explicit GpuMaps(const at::Tensor& maps)
        : kernels(*GpuKernels::of(maps.device(), maps.scalar_type())), channels(maps.size(1)),
          pixels(maps.numel() / channels), groups(channels / gpuGroup),
          slabWidth(std::gcd(groups, 4)), floats(maps.options().dtype(at::kFloat))
    {
        // The kernels count groups in an int. So many take 16 GB in one tensor.
        TORCH_CHECK_WITH(OutOfMemoryError, pixels * groups < 1 << 30, "the batch is too large");
    }

    /// At most a block for each multiprocessor, since each block adds up the sums of all.
    GpuGrid slabs() const
    {
        const std::int64_t rows = groups / slabWidth;
        return {std::clamp<std::int64_t>(kernels.multiprocessors() / rows, 1,
                                         gridOf(pixels * slabWidth).columns),
                rows};
    }
    /// [slabs, blocks, groups of a slab, two sums, channels of a group]
    at::Tensor newSums() const
    {
        return at::empty({slabs().rows, slabs().columns, 4, 2, gpuGroup}, floats);
    }

    const GpuKernels& kernels;
    std::int64_t channels, pixels, groups, slabWidth;
    at::TensorOptions floats;
};

at::Tensor laidOutLike(const at::Tensor& tensor, const at::Tensor& maps)
{
    return tensor.defined() ? channelsLast(tensor.to(maps.scalar_type())) : tensor;
}

std::optional<at::Tensor> ifDefined(const at::Tensor& tensor)
{
    return tensor.defined() ? std::optional(tensor) : std::nullopt;
}

struct NormaliseOnGpu : torch::autograd::Function<NormaliseOnGpu> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& values,
                              const at::Tensor& scale, const at::Tensor& offset,
                              const std::optional<at::Tensor>& bias,
                              const std::optional<at::Tensor>& shortcut, const Norm* norm,
                              float slope)
    {
        const GpuMaps maps(values);
        const at::Tensor sums = maps.newSums();
        const at::Tensor statistics = at::empty({4, maps.channels}, maps.floats);
        at::Tensor results = at::empty_like(values);
        maps.kernels.launch("sumMoments", maps.slabs(), values, maps.pixels, maps.channels, sums);
        maps.kernels.launch("normalise", maps.slabs(), values, maps.pixels, maps.channels, sums,
                            bias.value_or(at::Tensor()), scale, offset, norm->mean, norm->variance,
                            norm->momentum, norm->epsilon, shortcut.value_or(at::Tensor()), slope,
                            statistics, results);
        context->save_for_backward({values, statistics, shortcut ? results : at::Tensor()});
        context->saved_data["slope"] = slope;
        context->saved_data["bias"] = bias.has_value();
        return results;
    }

    static variable_list backward(AutogradContext* context, const variable_list& byResults)
    {
        const variable_list saved = context->get_saved_variables();
        const auto& [values, statistics, results] = std::tie(saved[0], saved[1], saved[2]);
        const GpuMaps maps(values);
        const double slope = context->saved_data["slope"].toDouble();
        const at::Tensor gradient = laidOutLike(byResults[0], values);
        const at::Tensor sums = maps.newSums();
        const at::Tensor byParameters = at::empty({3, maps.channels}, maps.floats);
        const at::Tensor byValues = at::empty_like(values);
        const at::Tensor byShortcut = results.defined() ? at::empty_like(values) : at::Tensor();
        maps.kernels.launch("sumGradient", maps.slabs(), values, maps.pixels, maps.channels,
                            statistics, results, slope, gradient, sums);
        maps.kernels.launch("spreadGradient", maps.slabs(), values, maps.pixels, maps.channels,
                            statistics, results, slope, gradient, sums, byParameters, byValues,
                            byShortcut);
        const at::Tensor byBias =
            context->saved_data["bias"].toBool() ? byParameters[2] : at::Tensor();
        return {byValues, byParameters[0], byParameters[1], byBias, byShortcut, {}, {}};
    }
};

struct AddDoubledOnGpu : torch::autograd::Function<AddDoubledOnGpu> {
    static at::Tensor forward(AutogradContext* /*context*/, const at::Tensor& coarse,
                              const at::Tensor& fine)
    {
        const GpuMaps maps(fine);
        const std::int64_t count = maps.pixels * maps.groups;
        at::Tensor results = at::empty_like(fine);
        maps.kernels.launch("addDoubled", gridOf(count), coarse, fine, count, maps.groups,
                            fine.size(3), results);
        return results;
    }

    static variable_list backward(AutogradContext* /*context*/, const variable_list& arriving)
    {
        const at::Tensor byFine = channelsLast(arriving[0]);
        const at::Tensor byCoarse =
            at::empty({byFine.size(0), byFine.size(1), byFine.size(2) / 2, byFine.size(3) / 2},
                      byFine.options(), at::MemoryFormat::ChannelsLast);
        const GpuMaps maps(byCoarse);
        const std::int64_t count = maps.pixels * maps.groups;
        maps.kernels.launch("sumFours", gridOf(count), byFine, count, maps.groups, byCoarse.size(3),
                            byCoarse);
        return {byCoarse, byFine};
    }
};

struct ProjectOnGpu : torch::autograd::Function<ProjectOnGpu> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& values,
                              const at::Tensor& weight, const at::Tensor& bias)
    {
        const GpuMaps maps(values);
        at::Tensor results =
            at::empty({values.size(0), values.size(2), values.size(3)}, maps.floats);
        maps.kernels.launch("project", gridOf(maps.pixels), values, maps.pixels, maps.channels,
                            weight, bias, results);
        context->save_for_backward({values, weight});
        return results;
    }

    static variable_list backward(AutogradContext* context, const variable_list& byResults)
    {
        const variable_list saved = context->get_saved_variables();
        const GpuMaps maps(saved[0]);
        const at::Tensor sums = maps.newSums();
        const at::Tensor byValues = at::empty_like(saved[0]);
        maps.kernels.launch("spreadProjection", maps.slabs(), saved[0], maps.pixels, maps.channels,
                            saved[1], byResults[0].contiguous(), sums, byValues);
        const at::Tensor totals = sums.narrow(2, 0, maps.slabWidth).sum(1);
        return {byValues, totals.select(2, 0).flatten(), totals[0][0][1].narrow(0, 0, 1)};
    }
};

} // namespace

bool gpuLayersTake(c10::Device place, c10::ScalarType precision, std::int64_t channels)
{
    return channels % gpuGroup == 0 && GpuKernels::of(place, precision);
}

bool gpuLayersTake(const at::Tensor& maps)
{
    return gpuLayersTake(maps.device(), maps.scalar_type(), maps.size(1));
}

at::Tensor normaliseOnGpu(const at::Tensor& values, const at::Tensor& bias, const Norm& norm,
                          const at::Tensor& shortcut, float slope)
{
    return NormaliseOnGpu::apply(channelsLast(values), norm.scale, norm.offset, ifDefined(bias),
                                 ifDefined(laidOutLike(shortcut, values)), &norm, slope);
}

at::Tensor finishOnGpu(const at::Tensor& values, const at::Tensor& bias, const at::Tensor& shortcut,
                       float slope)
{
    const GpuMaps maps(values);
    const std::int64_t count = maps.pixels * maps.groups;
    at::Tensor results = channelsLast(values);
    maps.kernels.launch("finish", gridOf(count), results, count, maps.groups, bias,
                        laidOutLike(shortcut, values), slope);
    return results;
}

at::Tensor addDoubledOnGpu(const at::Tensor& coarse, const at::Tensor& fine)
{
    return AddDoubledOnGpu::apply(laidOutLike(coarse, fine), channelsLast(fine));
}

at::Tensor projectOnGpu(const at::Tensor& values, const at::Tensor& weight, const at::Tensor& bias)
{
    return ProjectOnGpu::apply(channelsLast(values), weight, bias);
}

at::Tensor newGpuInput(at::IntArrayRef shape, c10::Device place, c10::ScalarType precision)
{
    return at::empty(
        {shape[0], (shape[1] + gpuGroup - 1) / gpuGroup * gpuGroup, shape[2], shape[3]},
        at::device(place).dtype(precision), at::MemoryFormat::ChannelsLast);
}

at::Tensor interleaveOnGpu(const at::Tensor& images, bool mirror, c10::ScalarType precision)
{
    const GpuKernels* kernels = GpuKernels::of(images.device(), precision);
    if (!kernels || images.scalar_type() != at::kHalf)
        return {};
    const auto shape = images.sizes();
    at::Tensor results = newGpuInput({shape[0] * (mirror ? 2 : 1), shape[1], shape[2], shape[3]},
                                     images.device(), precision);
    kernels->launch("interleave", gridOf(images.numel() / shape[1]), images.contiguous(), shape[0],
                    shape[1], shape[2], shape[3], mirror, results);
    return results;
}

} // namespace gynseg
