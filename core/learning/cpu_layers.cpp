#include "core/learning/cpu_layers.h"

#include "core/learning/gpu_layers.h"
#include "core/learning/kernel_calls.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/custom_function.h>

namespace gynseg {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

int pixelShares(const Maps& maps)
{
    return shareCount(maps.pixels() * maps.channels, 16'384);
}

/// Two rows of channels, each divided by the number of pixels.
std::vector<double> meansOver(const Maps& maps, const std::function<void(Share, double*)>& sum)
{
    std::vector<std::vector<double>> parts(pixelShares(maps));
    runShares(maps.pixels(), pixelShares(maps), [&](int index, Share pixels) {
        parts[index].resize(std::size_t(2) * maps.channels);
        sum(pixels, parts[index].data());
    });
    std::vector<double> means(parts.front().size());
    for (const std::vector<double>& part : parts) {
        for (std::size_t i = 0; i < means.size(); ++i)
            means[i] += part[i] / static_cast<double>(maps.pixels());
    }
    return means;
}

struct Normalise : torch::autograd::Function<Normalise> {
    /// The rows of the statistics that are kept for the way back.
    enum Row { Mean, InverseSd, Gain, Shift, RowCount };

    static at::Tensor forward(AutogradContext* context, const at::Tensor& values,
                              const at::Tensor& scale, const at::Tensor& offset,
                              const std::optional<at::Tensor>& shortcut, const Norm* norm,
                              float slope)
    {
        const Maps maps = mapsOf(values);
        const int channels = maps.channels;
        const float* centre = maps.data + maps.offsetOf(0, maps.height / 2, maps.width / 2);
        const std::vector<double> moments = meansOver(maps, [&](Share pixels, double* sums) {
            kernels().channelwise.sumMoments(maps, centre, pixels, sums);
        });

        const at::Tensor statistics = at::empty({RowCount, channels}, at::kFloat);
        const auto row = [rows = floatsOf(statistics), channels](Row which) {
            return rows + Offset(which) * channels;
        };
        const auto count = static_cast<double>(maps.pixels());
        float* runningMean = floatsOf(norm->mean);
        float* runningVariance = floatsOf(norm->variance);
        const float* scales = floatsOf(scale);
        const float* offsets = floatsOf(offset);
        for (int i = 0; i < channels; ++i) {
            const double mean = centre[i] + moments[i];
            const double variance = std::max(moments[channels + i] - moments[i] * moments[i], 0.0);
            const double inverseSd = 1 / std::sqrt(variance + norm->epsilon);
            row(Mean)[i] = float(mean);
            row(InverseSd)[i] = float(inverseSd);
            row(Gain)[i] = float(scales[i] * inverseSd);
            row(Shift)[i] = float(offsets[i] - mean * scales[i] * inverseSd);
            runningMean[i] += float(norm->momentum * (mean - runningMean[i]));
            runningVariance[i] +=
                float(norm->momentum * (variance * count / (count - 1) - runningVariance[i]));
        }

        at::Tensor results = at::empty_like(values);
        const Finish finish{row(Shift), shortcut ? floatsOf(*shortcut) : nullptr, slope};
        runShares(maps.pixels(), pixelShares(maps), [&](int, Share pixels) {
            kernels().channelwise.scaleChannels(maps, row(Gain), finish, pixels, floatsOf(results));
        });
        context->save_for_backward({values, results, statistics});
        context->saved_data["slope"] = slope;
        context->saved_data["shortcut"] = shortcut.has_value();
        return results;
    }

    static variable_list backward(AutogradContext* context, const variable_list& byResults)
    {
        const variable_list saved = context->get_saved_variables();
        const Maps maps = mapsOf(saved[0]);
        const int channels = maps.channels;
        const auto row = [rows = floatsOf(saved[2]), channels](Row which) {
            return rows + Offset(which) * channels;
        };
        const at::Tensor gradient = channelsLast(byResults[0]);
        const Arriving arriving{floatsOf(gradient), floatsOf(saved[1]),
                                float(context->saved_data["slope"].toDouble())};
        const std::vector<double> means = meansOver(maps, [&](Share pixels, double* sums) {
            kernels().channelwise.sumGradient(maps, row(Mean), arriving, pixels, sums);
        });

        const at::Tensor byParameters = at::empty({2, channels}, at::kFloat);
        float* byParameter = floatsOf(byParameters);
        std::vector<float> factors(std::size_t(3) * channels);
        const auto count = static_cast<double>(maps.pixels());
        for (int i = 0; i < channels; ++i) {
            const double gain = row(Gain)[i];
            const double alongValues = means[channels + i] * row(InverseSd)[i] * row(InverseSd)[i];
            byParameter[i] = float(means[channels + i] * row(InverseSd)[i] * count);
            byParameter[channels + i] = float(means[i] * count);
            factors[i] = float(gain);
            factors[channels + i] = float(-gain * alongValues);
            factors[2 * channels + i] = float(gain * (alongValues * row(Mean)[i] - means[i]));
        }
        const at::Tensor byValues = at::empty_like(saved[0]);
        const at::Tensor byShortcut =
            context->saved_data["shortcut"].toBool() ? at::empty_like(saved[0]) : at::Tensor();
        runShares(maps.pixels(), pixelShares(maps), [&](int, Share pixels) {
            kernels().channelwise.spreadGradient(maps, factors.data(), arriving, pixels,
                                                 floatsOf(byValues), floatsOf(byShortcut));
        });
        return {byValues, byParameters[0], byParameters[1], byShortcut, {}, {}};
    }
};

struct AddDoubled : torch::autograd::Function<AddDoubled> {
    static void byRows(const Maps& coarse, const std::function<void(Share)>& work)
    {
        const Offset rows = Offset(coarse.count) * coarse.height;
        runShares(rows, std::min<Offset>(rows, pixelShares(coarse)),
                  [&](int, Share share) { work(share); });
    }

    static at::Tensor forward(AutogradContext* /*context*/, const at::Tensor& coarse,
                              const at::Tensor& fine)
    {
        at::Tensor results = at::empty_like(fine);
        byRows(mapsOf(coarse), [&](Share rows) {
            kernels().channelwise.addDoubled(mapsOf(coarse), floatsOf(fine), rows,
                                             floatsOf(results));
        });
        return results;
    }

    static variable_list backward(AutogradContext* /*context*/, const variable_list& arriving)
    {
        const at::Tensor byFine = channelsLast(arriving[0]);
        const at::Tensor byCoarse =
            newMaps(byFine.size(0), byFine.size(1), byFine.size(2) / 2, byFine.size(3) / 2);
        byRows(mapsOf(byCoarse), [&](Share rows) {
            kernels().channelwise.sumFours(floatsOf(byFine), rows, mapsOf(byCoarse));
        });
        return {byCoarse, byFine};
    }
};

bool inPanels(const at::Tensor& maps)
{
    return kernelsTake(maps) && maps.size(1) % panelWidth == 0;
}

} // namespace

at::Tensor normaliseOnCpu(const at::Tensor& values, const Norm& norm, const at::Tensor& shortcut,
                          float slope)
{
    if (!inPanels(values) || values.numel() == values.size(1))
        return {};
    return Normalise::apply(
        channelsLast(values), norm.scale, norm.offset,
        shortcut.defined() ? std::optional(channelsLast(shortcut)) : std::nullopt, &norm, slope);
}

at::Tensor addUpsampled(const at::Tensor& coarse, const at::Tensor& fine)
{
    const bool doubled = fine.size(2) == 2 * coarse.size(2) && fine.size(3) == 2 * coarse.size(3);
    if (doubled && inPanels(coarse))
        return AddDoubled::apply(channelsLast(coarse), channelsLast(fine));
    if (doubled && gpuLayersTake(fine))
        return addDoubledOnGpu(coarse, fine);
    return at::upsample_nearest2d(coarse, {fine.size(2), fine.size(3)}).add_(fine);
}

} // namespace gynseg
