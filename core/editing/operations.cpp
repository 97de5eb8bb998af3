#include "core/editing/operations.h"

#include "core/editing/history.h"
#include "core/editing/interpolation.h"
#include "core/image/filters.h"
#include "core/image/resample.h"

#include <algorithm>
#include <ranges>

namespace gynseg {
namespace {

Mask withHolesFilled(const Mask& mask)
{
    const Box whole{{}, mask.geometry.size};
    Mask enclosed = mask.cropped(whole.grown({1, 1, 0})).inverted();
    enclosed.geometry.timeAxis = true; // so that the outside cannot come in from the next slice
    for (int slice = 0; slice < whole.high[2]; ++slice)
        takeConnected(enclosed, {0, 0, slice}, Touching::AtFaces);
    Mask filled = mask;
    enclosed.forEachInside([&](const Index3& index) {
        filled.voxels[mask.geometry.offsetOf({index[0] - 1, index[1] - 1, index[2]})] = 1;
    });
    return filled;
}

Mask grown(Mask mask, double margin)
{
    std::ranges::transform(distancesTo(mask), mask.voxels.begin(),
                           [&](float distance) { return distance <= margin * (1 + 1e-5); });
    return mask;
}

Mask smoothed(Mask mask, double sigma)
{
    // A blur draws every curved edge inwards. Taking off what a second blur does puts it back.
    const auto once = blurred({mask.voxels.begin(), mask.voxels.end()}, mask.geometry, sigma);
    const auto twice = blurred(once, mask.geometry, sigma);
    for (std::size_t i = 0; i < once.size(); ++i)
        mask.voxels[i] = 2 * once[i] - twice[i] > 0.5F;
    return mask;
}

Mask maskOf(const Geometry& grid, const std::vector<std::size_t>& offsets)
{
    Mask mask(grid);
    for (const std::size_t offset : offsets)
        mask.voxels[offset] = 1;
    return mask;
}

/// In a cine, the largest of each frame.
Mask largestIsland(const Mask& mask)
{
    Mask rest = mask;
    std::vector<std::vector<std::size_t>> largest(mask.geometry.size[2]);
    mask.forEachInside([&](const Index3& index) {
        if (!rest.at(index))
            return;
        std::vector<std::size_t> island = takeConnected(rest, index, Touching::AlsoAtCorners);
        auto& rival = largest[mask.geometry.timeAxis ? index[2] : 0];
        if (island.size() > rival.size())
            rival = std::move(island);
    });
    return maskOf(mask.geometry, largest | std::views::join | std::ranges::to<std::vector>());
}

} // namespace

const QStringList& operationKeys()
{
    static const QStringList keys{"fill-holes",   "smooth",      "grow", "shrink",
                                  "keep-largest", "interpolate", "clear"};
    return keys;
}

QString gestureName(Operation operation)
{
    return std::array{GYNSEG_GESTURE("Fill holes"),
                      GYNSEG_GESTURE("Smooth"),
                      GYNSEG_GESTURE("Grow"),
                      GYNSEG_GESTURE("Shrink"),
                      GYNSEG_GESTURE("Keep largest island"),
                      GYNSEG_GESTURE("Interpolate"),
                      GYNSEG_GESTURE("Clear")}[static_cast<int>(operation)];
}

Mask within(const Mask& content, const Geometry& scope, double margin)
{
    return resampled(content, partOf(scope, boxOn(scope, content.geometry, margin)));
}

Mask applied(Operation operation, const Mask& content, const Geometry& scope, double amount,
             const std::set<int>& emptyFrames)
{
    amount = std::max(amount, std::min(scope.spacing.x, scope.spacing.y));
    switch (operation) {
    case Operation::FillHoles:
        return withHolesFilled(within(content, scope));
    case Operation::Smooth:
        return smoothed(within(content, scope, 4 * amount), amount);
    case Operation::Grow:
        return grown(within(content, scope, amount), amount);
    case Operation::Shrink:
        return grown(within(content, scope, amount).inverted(), amount).inverted();
    case Operation::KeepLargest:
        return largestIsland(within(content, scope));
    case Operation::Interpolate: {
        std::set<int> barriers;
        for (const int frame : emptyFrames)
            barriers.insert(frame - boxOn(scope, content.geometry).low[2]);
        return interpolatedBetweenSlices(within(content, scope), barriers);
    }
    case Operation::Clear:
        break;
    }
    return Mask(within(content, scope).geometry);
}

Mask withIsland(const Mask& content, const Geometry& scope, const Vec3& point, bool kept)
{
    Mask rest = within(content, scope);
    const Index3 seed = nearestIndex(rest.geometry.toPatient().inverse()(point));
    const std::vector<std::size_t> island = takeConnected(rest, seed, Touching::AlsoAtCorners);
    return kept && !island.empty() ? maskOf(rest.geometry, island) : rest;
}

} // namespace gynseg
