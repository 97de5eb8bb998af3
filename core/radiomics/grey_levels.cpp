#include "core/radiomics/grey_levels.h"

#include "core/base/error.h"

#include <algorithm>

namespace gynseg {
namespace {

[[noreturn]] void refuse(double levels, double lowest, double highest)
{
    throw Error(
        Text::tr("the region's intensities, from %1 to %2, would fall into %L3 grey levels. "
                 "Use a bin width of about %4, or a bin count of 64.")
            .arg(lowest)
            .arg(highest)
            .arg(levels, 0, 'f', 0)
            .arg((highest - lowest) / 64, 0, 'g', 2));
}

} // namespace

Bins::Bins(std::span<const double> values, double width, std::optional<int> count)
    : ranks(values.size())
{
    if (values.empty())
        return;
    double lowest = values.front();
    double highest = lowest;
    for (const double value : values) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    // The edges are rounded as NumPy's are, so that a value on one falls on the same side.
    double start = 0;
    if (count) {
        const double spare = lowest == highest ? 0.5 : 0;
        start = lowest - spare;
        width = (highest + spare - start) / *count;
    } else {
        const double rest = std::fmod(lowest, width);
        start = lowest - (rest < 0 ? rest + width : rest);
        if (!((highest - start) / width < most - 1) || start + width == start)
            refuse((highest - start) / width + 1, lowest, highest);
        width = (start + width) - start;
    }
    const int last = count ? *count - 1 : static_cast<int>((highest - start) / width) + 1;
    std::vector<std::uint32_t> tally(last + 1);
    const double inverse = 1 / width;
    for (std::size_t i = 0; i < values.size(); ++i) {
        // The nearest edge; the value lies in the bin on one side of it.
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        const int edge = static_cast<int>((values[i] - start) * inverse + 0.5);
        ranks[i] = static_cast<std::uint16_t>(
            std::clamp(edge - int(values[i] < start + edge * width), 0, last));
    }
    for (const std::uint16_t bin : ranks)
        ++tally[bin];
    for (int bin = 0; bin <= last; ++bin) {
        if (tally[bin] == 0)
            continue;
        levels.push_back(bin + 1);
        counts.push_back(std::exchange(tally[bin], occupied()));
    }
    if (occupied() > mostOccupied)
        refuse(occupied(), lowest, highest);
    for (std::uint16_t& rank : ranks)
        rank = static_cast<std::uint16_t>(tally[rank]);
}

GreyLevels::GreyLevels(const Bins& source, const Mask& mask, const FeatureSettings& settings)
    : bins(source), spacing(mask.geometry.spacing), size(mask.geometry.size),
      flatAxis(settings.flatAxis())
{
    Geometry grid;
    Index3 margin{};
    for (int axis = 0; axis < 3; ++axis) {
        margin[axis] = std::clamp(size[axis] - 1, 0, std::ranges::max(settings.distances));
        extended[axis] = grid.size[axis] = size[axis] + 2 * margin[axis];
    }
    ranks.resize(grid.voxelCount());
    const std::uint16_t* next = bins.ranks.data();
    for (int z = 0; z < size[2]; ++z) {
        for (int y = 0; y < size[1]; ++y) {
            const std::uint8_t* inside = &mask.voxels[mask.geometry.offsetOf({0, y, z})];
            int first = 0;
            int end = size[0];
            while (first < end && !inside[first])
                ++first;
            while (first < end && !inside[end - 1])
                --end;
            const auto row =
                static_cast<Offset>(grid.offsetOf({margin[0], y + margin[1], z + margin[2]}));
            for (int x = first; x < end; ++x) {
                ranks[row + x] = *next * inside[x];
                next += inside[x];
            }
            if (first < end)
                rows.push_back({row + first, row + end});
        }
    }
}

std::vector<GreyLevels::Direction> GreyLevels::directions(const std::vector<int>& distances) const
{
    Index3 reach{};
    for (int axis = 0; axis < 3; ++axis)
        reach[axis] =
            axis == flatAxis ? 0 : std::clamp(size[axis] - 1, 0, std::ranges::max(distances));
    std::vector<Direction> found;
    Box{{}, {1, 1, 1}}.grown(reach).forEach([&](const Index3& step) {
        const int distance = std::max({std::abs(step[0]), std::abs(step[1]), std::abs(step[2])});
        const Offset offset = (Offset(step[2]) * extended[1] + step[1]) * extended[0] + step[0];
        if (offset > 0 && std::ranges::contains(distances, distance))
            found.push_back({step, offset});
    });
    return found;
}

} // namespace gynseg
