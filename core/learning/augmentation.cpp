#include "core/learning/augmentation.h"

#include <ATen/ATen.h>

#include <numbers>

namespace gynseg {

Batch augment(const Batch& batch, const Recipe& recipe)
{
    const auto count = batch.images.size(0);
    const auto channels = batch.images.size(1);
    const auto height = batch.images.size(2);
    const auto width = batch.images.size(3);
    const auto options = batch.images.options();
    const auto within = [&](double limit, at::IntArrayRef shape) {
        return at::empty(shape, options).uniform_(-limit, limit);
    };
    const auto perSample = [&](double limit) { return within(limit, {count, 1, 1}); };
    const auto perChannel = [&](double limit) { return within(limit, {count, channels, 1, 1}); };
    const auto pixelCentres = [&](std::int64_t pixels) {
        const double edge = 1 - 1 / static_cast<double>(pixels);
        return at::linspace(-edge, edge, pixels, options);
    };

    const at::Tensor angle = perSample(recipe.rotationDegrees * std::numbers::pi / 180);
    const at::Tensor zoom = perSample(recipe.zoom);
    at::Tensor x = pixelCentres(width).view({1, 1, -1}) * (zoom + perSample(recipe.zoom / 3)).exp();
    const at::Tensor y = pixelCentres(height).view({1, -1, 1}) * zoom.exp();
    if (recipe.mirror)
        x = at::where(perSample(1) < 0, -x, x);
    // Both axes run from -1 to 1, so a turn needs the aspect ratio to stay a turn.
    const double aspect = static_cast<double>(width) / static_cast<double>(height);
    const at::Tensor cos = angle.cos();
    const at::Tensor sin = angle.sin();
    const at::Tensor grid =
        at::stack({(x * cos + perSample(2 * recipe.shift)) - y * (sin / aspect),
                   (x * (sin * aspect) + perSample(2 * recipe.shift)) + y * cos},
                  3);

    constexpr int bilinear = 0;
    constexpr int zeroPadding = 0;
    const at::Tensor warped = at::grid_sampler_2d(at::cat({batch.images, batch.masks}, 1), grid,
                                                  bilinear, zeroPadding, false);
    return {at::addcmul(perChannel(recipe.contrast), warped.narrow(1, 0, channels),
                        perChannel(recipe.contrast).exp()),
            warped.narrow(1, channels, 1).contiguous()};
}

} // namespace gynseg
