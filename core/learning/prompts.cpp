#include "core/learning/prompts.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace gynseg {

namespace {

constexpr double clickRadius = 0.09; ///< as a share of the side
constexpr int mostClicks = 4;

at::Tensor pixelCentres(const at::Tensor& like)
{
    return (at::arange(like.size(3), like.options()) + 0.5) / like.size(3);
}

/// The ends are [batch, 1]; the result is [batch, 1, side, side].
at::Tensor boxesOf(const at::Tensor& like, const at::Tensor& left, const at::Tensor& right,
                   const at::Tensor& top, const at::Tensor& bottom)
{
    const at::Tensor centres = pixelCentres(like);
    const auto between = [&](const at::Tensor& low, const at::Tensor& high) {
        return ((centres > low) & (centres < high)).to(like.dtype());
    };
    return (between(top, bottom).unsqueeze(2) * between(left, right).unsqueeze(1)).unsqueeze(1);
}

at::Tensor withBoxes(const at::Tensor& images, const at::Tensor& boxes, const at::Tensor& carried)
{
    const at::Tensor guessed = boxes * carried.view({-1, 1, 1, 1});
    return at::cat({images, boxes - guessed, guessed,
                    at::zeros_like(boxes).expand({-1, promptChannels - 2, -1, -1})},
                   1);
}

/// The places are [batch, 1]; the result is [batch, side, side].
at::Tensor spotsAt(const at::Tensor& like, const at::Tensor& across, const at::Tensor& down)
{
    const at::Tensor centres = pixelCentres(like);
    const auto bell = [&](const at::Tensor& middle) {
        return ((centres - middle) * (2 / clickRadius)).square().neg().exp();
    };
    return bell(down).unsqueeze(2) * bell(across).unsqueeze(1);
}

/// Each is the middle of a large error that is left, or now and then a place at random.
void addClicks(const at::Tensor& input, const at::Tensor& masks)
{
    constexpr int coarser = 2;
    const std::int64_t count = input.size(0);
    const at::Tensor truth = at::avg_pool2d(masks, coarser);
    const at::Tensor found = at::avg_pool2d(input.narrow(1, -1, 1), coarser);
    const at::Tensor signs = (truth > 0.5).to(at::kFloat) - (found > 0.5).to(at::kFloat);
    const at::Tensor depth =
        at::avg_pool2d(at::avg_pool2d(signs, 5, 1, 2), 5, 1, 2).abs() * signs.abs();
    at::Tensor left = (depth * (1 + 0.3 * at::rand_like(depth))).flatten(1);
    const at::Tensor wanted = at::rand({count, 1}, input.options()) * mostClicks;
    const std::int64_t side = truth.size(3);
    for (int click = 0; click < mostClicks; ++click) {
        const at::Tensor anywhere = at::rand_like(wanted) < 0.1;
        const at::Tensor place = at::where(
            anywhere, at::randint_like(wanted, side * side, at::kLong), left.argmax(1, true));
        const at::Tensor across = (place.remainder(side) + 0.5) / side;
        const at::Tensor down = (place.floor_divide(side) + 0.5) / side;
        const at::Tensor spots = spotsAt(input, across, down) * (wanted > click).unsqueeze(2);
        const at::Tensor inside = spots * (truth.flatten(1).gather(1, place) > 0.5).unsqueeze(2);
        input.select(1, -3).add_(inside);
        input.select(1, -2).add_(spots - inside);
        left = left * (1 - spotsAt(truth, across, down).pow(0.1).flatten(1));
    }
}

} // namespace

at::Tensor withCentredBox(const at::Tensor& images, bool carried)
{
    const at::Tensor low =
        at::full({images.size(0), 1}, (1 - 1 / promptMargin) / 2, images.options());
    return withBoxes(images, boxesOf(images, low, 1 - low, low, 1 - low),
                     at::full_like(low, carried));
}

at::Tensor withClicks(const at::Tensor& input, const at::Tensor& logits,
                      const std::vector<Click>& clicks)
{
    at::Tensor result = input.clone();
    result.narrow(1, -1, 1).copy_(logits.sigmoid());
    for (const auto& [across, down, inside] : clicks)
        result.select(1, inside ? -3 : -2)
            .add_(spotsAt(input, at::full({1, 1}, across, input.options()),
                          at::full({1, 1}, down, input.options())));
    return result;
}

at::Tensor withSimulatedPrompts(Network& network, const Batch& batch, const Device& device)
{
    const at::NoGradGuard noGradients;
    const at::Tensor inside = batch.masks.squeeze(1) > 0.5;
    const std::int64_t count = inside.size(0);
    const at::Tensor empty = ~inside.flatten(1).any(1, true);
    const at::Tensor carried = empty | (at::rand({count, 1}, batch.images.options()) < 0.15);
    const at::Tensor slack = at::where(carried, 0.33, 0.16);
    const at::Tensor centres = pixelCentres(batch.images);
    const double half = 0.5 / static_cast<double>(centres.size(0));
    const auto endsOf = [&](const at::Tensor& taken) {
        const at::Tensor low = at::where(empty, (1 - 1 / promptMargin) / 2,
                                         at::where(taken, centres, 1).amin(1, true) - half);
        const at::Tensor high =
            at::where(empty, 1 - low, at::where(taken, centres, 0).amax(1, true) + half);
        const auto moved = [&](const at::Tensor& end) {
            return end + (high - low) * slack * (2 * at::rand_like(end) - 1);
        };
        const at::Tensor first = moved(low);
        return std::pair(first, moved(high));
    };
    const auto [left, right] = endsOf(inside.any(1));
    const auto [top, bottom] = endsOf(inside.any(2));
    at::Tensor input =
        withBoxes(batch.images, boxesOf(batch.images, left, right, top, bottom), carried);

    // The slices without tumour come last in a batch, so every other sample is taken.
    const at::Tensor clicked = input.slice(0, 0, count, 2);
    network.holdStatistics(true);
    {
        const MixedPrecision mixed(device);
        clicked.narrow(1, -1, 1).copy_(network.forward(clicked).sigmoid());
    }
    network.holdStatistics(false);
    addClicks(clicked, batch.masks.slice(0, 0, count, 2));
    return input;
}

} // namespace gynseg
