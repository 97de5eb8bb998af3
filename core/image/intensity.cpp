#include "core/image/intensity.h"

#include <numeric>

namespace gynseg {

Normalisation Normalisation::of(std::span<const float> values, double deviations)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                              [](double value) { return value; }) /
                        count;
    const double squares =
        std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                              [&](double value) { return (value - mean) * (value - mean); });
    return {mean, squares > 0 ? 1 / (deviations * std::sqrt(squares / count)) : 0};
}

Volume fitAdc(std::span<const DiffusionImage> images)
{
    double meanB = 0;
    for (const DiffusionImage& image : images)
        meanB += image.bValue / static_cast<double>(images.size());
    double spread = 0;
    for (const DiffusionImage& image : images)
        spread += (image.bValue - meanB) * (image.bValue - meanB);

    const Geometry& grid = images.front().volume->geometry;
    std::vector<float> adc(grid.voxelCount());
    for (const DiffusionImage& image : images) {
        const auto weight = static_cast<float>(-1e6 * (image.bValue - meanB) / spread);
        const std::vector<float> signal = image.volume->grey();
        for (std::size_t i = 0; i < adc.size(); ++i)
            adc[i] += weight * std::log(signal[i]);
    }
    for (float& value : adc)
        value = std::isfinite(value) ? std::max(std::round(value), 0.0F) : 0;
    return Volume::fromValues(grid, std::move(adc));
}

} // namespace gynseg
