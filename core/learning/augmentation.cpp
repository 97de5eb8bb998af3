#include "core/learning/augmentation.h"

#include "core/learning/gpu_calls.h"
#include "core/learning/gpu_layers.h"

#include <ATen/ATen.h>

#include <numbers>

namespace gynseg {
namespace {

constexpr int knots = 5;

bool moves(const Recipe& recipe)
{
    return recipe.mirror || recipe.rotationDegrees + recipe.zoom + recipe.shift + recipe.warp > 0;
}

/// The random numbers of a batch's moves and lighting. Those that the recipe has no use for are
/// undefined.
struct Variation {
    /// `shape` is that of the varied images.
    Variation(at::IntArrayRef shape, c10::Device place, const Recipe& recipe)
    {
        const std::int64_t samples = shape[0];
        const std::int64_t sequences = shape[1] / recipe.stackedSlices();
        const auto within = [&](double limit, at::IntArrayRef size) {
            return at::empty(size, place).uniform_(-limit, limit);
        };
        const auto perSample = [&](double limit) { return within(limit, {samples, 1, 1}); };
        if (moves(recipe)) {
            angle = perSample(recipe.rotationDegrees * std::numbers::pi / 180);
            zoom = perSample(recipe.zoom);
            stretch = perSample(recipe.zoom / 3);
            if (recipe.mirror)
                side = perSample(1);
            across = perSample(2 * recipe.shift);
            down = perSample(2 * recipe.shift);
            if (recipe.warp > 0)
                warp = within(2 * recipe.warp, {samples, 2, knots, knots});
        }
        if (recipe.contrast + recipe.shading + recipe.noise > 0) {
            gain = within(recipe.contrast, {samples, 1, sequences, 1, 1});
            offset = within(recipe.contrast, {samples, 1, sequences, 1, 1});
            if (recipe.shading > 0)
                shading = within(recipe.shading, {samples, sequences, knots, knots});
            if (recipe.noise > 0) {
                noise = at::randn(shape.slice(1), place);
                noiseLevel = within(recipe.noise, {samples, 1, 1, 1});
            }
        }
    }

    at::Tensor angle, zoom, stretch, side, across, down, warp;
    at::Tensor gain, offset, shading, noiseLevel, noise;
};

std::array<std::int64_t, 4> variedShape(const at::Tensor& images, const Recipe& recipe)
{
    const auto pixels = [&](int axis) -> std::int64_t {
        return recipe.box ? recipe.roundedSize(recipe.resolution) : images.size(axis);
    };
    return {images.size(0), images.size(1), pixels(2), pixels(3)};
}

/// From [samples, planes, knots, knots] to planes that change slowly from place to place.
at::Tensor smoothed(const at::Tensor& values, std::int64_t height, std::int64_t width)
{
    const auto tents = [&](std::int64_t pixels) {
        const at::Tensor places = at::linspace(0, knots - 1, pixels, values.options());
        return (1 - (places - at::arange(knots, values.options()).unsqueeze(1)).abs()).relu();
    };
    return tents(height).mT().matmul(values).matmul(tents(width));
}

at::Tensor drawBeta(double alpha, const at::Tensor& like)
{
    // In fp32, both gamma variates often underflow when alpha is small.
    const at::Tensor both = at::full({like.size(0), 2}, alpha, like.options().dtype(at::kDouble));
    return at::_sample_dirichlet(both).select(1, 0).to(at::kFloat).view({-1, 1, 1});
}

at::Tensor drawPartners(const at::Tensor& like)
{
    return at::rand(like.size(0), like.options()).argsort();
}

/// Where each pixel of the result comes from; both axes run from -1 to 1.
struct Sampling {
    Sampling(const Batch& batch, const Recipe& recipe)
    {
        const auto pixelCentres = [&](int axis) {
            const std::int64_t pixels = variedShape(batch.images, recipe)[axis];
            const double edge = 1 - 1 / static_cast<double>(pixels);
            return at::linspace(-edge, edge, pixels, batch.images.options());
        };
        x = pixelCentres(3).view({1, 1, -1});
        y = pixelCentres(2).view({1, -1, 1});
    }

    void move(const Variation& by)
    {
        // A turn needs the aspect ratio to stay a turn.
        const double aspect = static_cast<double>(x.size(2)) / static_cast<double>(y.size(1));
        at::Tensor across = x * (by.zoom + by.stretch).exp();
        const at::Tensor down = y * by.zoom.exp();
        if (by.side.defined())
            across = at::where(by.side < 0, -across, across);
        const at::Tensor cos = by.angle.cos();
        const at::Tensor sin = by.angle.sin();
        x = (across * cos + by.across) - down * (sin / aspect);
        y = (across * (sin * aspect) + by.down) + down * cos;
        if (by.warp.defined()) {
            const at::Tensor warp = smoothed(by.warp, x.size(1), x.size(2));
            x += warp.select(1, 0);
            y += warp.select(1, 1);
        }
    }

    Batch of(const Batch& batch, const Recipe& recipe) const
    {
        const auto inBox = [&](const at::Tensor& position, int column) {
            if (!recipe.box)
                return position;
            const at::Tensor start = batch.boxes.select(1, column).view({-1, 1, 1});
            const at::Tensor length = batch.boxes.select(1, column + 1).view({-1, 1, 1});
            return (position + 1) * length + (2 * start - 1);
        };
        const at::Tensor grid = at::stack(at::broadcast_tensors({inBox(x, 0), inBox(y, 2)}), 3);
        constexpr int bilinear = 0;
        constexpr int zeroPadding = 0;
        const at::Tensor both = at::grid_sampler_2d(at::cat({batch.images, batch.masks}, 1), grid,
                                                    bilinear, zeroPadding, false);
        const auto channels = batch.images.size(1);
        return {both.narrow(1, 0, channels), both.narrow(1, channels, 1).contiguous()};
    }

    at::Tensor x, y;
};

/// A slice's neighbours change as it does.
at::Tensor relit(const at::Tensor& images, const Variation& by)
{
    const at::Tensor stacks = images.unflatten(1, {-1, by.gain.size(2)});
    at::Tensor offset = by.offset;
    if (by.shading.defined())
        offset = offset + smoothed(by.shading, images.size(2), images.size(3)).unsqueeze(1);
    at::Tensor result = at::addcmul(offset, stacks, by.gain.exp()).flatten(1, 2);
    if (by.noise.defined())
        result.addcmul_(by.noiseLevel, by.noise);
    return result;
}

Batch mixedUp(const Batch& batch, double alpha)
{
    const at::Tensor share = drawBeta(alpha, batch.images).unsqueeze(1);
    const at::Tensor partners = drawPartners(batch.images);
    return {batch.images.index_select(0, partners).lerp_(batch.images, share),
            batch.masks.index_select(0, partners).lerp_(batch.masks, share)};
}

/// A random point divides each canvas into four rectangles, each a random crop of another sample.
Batch patched(const Batch& batch, double alpha)
{
    const at::Tensor& like = batch.images;
    const auto count = like.size(0);
    const auto height = like.size(2);
    const auto width = like.size(3);
    const auto whole = [](const at::Tensor& values) { return values.to(at::kInt); };
    const at::Tensor left = (drawBeta(alpha, like) * width).round();
    const at::Tensor top = (drawBeta(alpha, like) * height).round();
    // How far the source of a rectangle lies from it: forwards for the first along an axis,
    // backwards for the second, by as much as the other one leaves room for.
    const auto drawMove = [&](const at::Tensor& cut, std::int64_t size, bool second) {
        const at::Tensor room = second ? cut : size - cut;
        const at::Tensor move = whole((at::rand_like(room) * (room + 1)).minimum(room));
        return second ? -move : move;
    };
    const auto drawRectangle = [&](bool lower, bool right) {
        const at::Tensor sample = whole(drawPartners(like)).view({-1, 1, 1});
        const at::Tensor down = drawMove(top, height, lower);
        return (sample * height + down) * width + drawMove(left, width, right);
    };
    const at::Tensor x = at::arange(width, like.options().dtype(at::kInt)).view({1, 1, -1});
    const at::Tensor y = at::arange(height, like.options().dtype(at::kInt)).view({1, -1, 1});
    const auto drawHalf = [&](bool lower) {
        const at::Tensor first = drawRectangle(lower, false);
        return at::where(x < left, first, drawRectangle(lower, true)) + x;
    };
    const at::Tensor upper = drawHalf(false);
    const at::Tensor sources = at::where(y < top, upper, drawHalf(true)).add_(y * width).flatten();
    const auto gather = [&](const at::Tensor& planes) {
        const at::Tensor pixels = planes.permute({0, 2, 3, 1}).flatten(0, 2);
        return pixels.index_select(0, sources)
            .view({count, height, width, -1})
            .permute({0, 3, 1, 2});
    };
    return {gather(batch.images), gather(batch.masks)};
}

} // namespace

Batch decoded(const Batch& stored)
{
    return {stored.images.to(at::kFloat), stored.masks.to(at::kFloat).div_(255), stored.boxes};
}

Batch clipped(const Batch& batch, const Recipe& recipe)
{
    return Sampling(batch, recipe).of(batch, recipe);
}

Batch augment(Batch batch, const Recipe& recipe)
{
    const Variation variation(variedShape(batch.images, recipe), batch.images.device(), recipe);
    if (moves(recipe) || recipe.box) {
        Sampling sampling(batch, recipe);
        if (moves(recipe))
            sampling.move(variation);
        batch = sampling.of(batch, recipe);
    }
    if (variation.gain.defined())
        batch.images = relit(batch.images, variation);
    if (recipe.mixup > 0)
        batch = mixedUp(batch, recipe.mixup);
    if (recipe.ricap > 0)
        batch = patched(batch, recipe.ricap);
    return batch;
}

Batch augmentedInput(const Batch& stored, const Recipe& recipe, c10::ScalarType precision)
{
    const c10::Device place = stored.images.device();
    const GpuKernels* kernels = GpuKernels::of(place, precision);
    if (!kernels || recipe.mixup > 0 || recipe.ricap > 0 || recipe.prompts)
        return augment(decoded(stored), recipe);
    const auto shape = variedShape(stored.images, recipe);
    const auto [samples, channels, height, width] = shape;
    const Variation by(shape, place, recipe);
    Batch varied{newGpuInput(shape, place, precision),
                 at::empty({samples, 1, height, width}, place)};
    kernels->launch(
        "vary", {gridOf(height * width).columns, samples}, stored.images.contiguous(),
        stored.masks.contiguous(), recipe.box ? stored.boxes.contiguous() : at::Tensor(), channels,
        stored.images.size(2), stored.images.size(3), by.angle, by.zoom, by.stretch, by.side,
        by.across, by.down, by.warp, by.gain, by.offset, by.shading, by.noiseLevel, by.noise,
        channels / recipe.stackedSlices(), knots, height, width, varied.images, varied.masks);
    return varied;
}

} // namespace gynseg
