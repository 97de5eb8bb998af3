#include "core/image/ultrasound_layout.h"

#include "core/image/outlines.h"

#include <algorithm>

namespace gynseg {
namespace {

using Cells = std::vector<Index3>;

constexpr int cellsAcross = 96;

/// Tissue is lit nearly everywhere and never flat. Text has gaps, and banners are flat.
Mask speckledCells(const Volume& frames, int cell)
{
    const Geometry& grid = frames.geometry;
    const std::vector<float> grey = frames.grey();
    const float dark = std::ranges::max(grey) / 40;
    Mask cells({.size = {grid.size[0] / cell, grid.size[1] / cell, 1}});
    std::vector<float> values;
    for (std::size_t i = 0; i < cells.voxels.size(); ++i) {
        const int left = static_cast<int>(i) % cells.geometry.size[0] * cell;
        const int top = static_cast<int>(i) / cells.geometry.size[0] * cell;
        values.clear();
        for (int y = top; y < top + cell; ++y) {
            const float* row = &grey[grid.offsetOf({left, y, grid.size[2] / 2})];
            values.insert(values.end(), row, row + cell);
        }
        std::ranges::sort(values);
        const std::size_t half = values.size() * 2 / 3;
        bool flat = false;
        for (std::size_t first = 0; first + half < values.size(); ++first)
            flat |= values[first] == values[first + half];
        cells.voxels[i] = values[values.size() / 5] > dark && !flat;
    }
    return cells;
}

int neighboursInside(const Mask& cells, const Index3& at)
{
    int count = 0;
    for (int i = 0; i < 9; ++i)
        count += cells.at({at[0] + i % 3 - 1, at[1] + i / 3 - 1, 0});
    return count;
}

/// The connected areas that remain when thin ones, such as lines of text, are worn away.
std::vector<Cells> solidAreas(const Mask& cells)
{
    Mask cores(cells.geometry);
    cells.forEachInside([&](const Index3& at) {
        cores.voxels[cells.geometry.offsetOf(at)] = neighboursInside(cells, at) == 9;
    });
    std::vector<Cells> areas;
    Mask(cores).forEachInside([&](const Index3& seed) {
        Cells area;
        for (Cells open{seed}; !open.empty();) {
            const Index3 at = open.back();
            open.pop_back();
            if (!cores.at(at))
                continue;
            cores.voxels[cores.geometry.offsetOf(at)] = 0;
            area.push_back(at);
            for (int i = 0; i < 9; ++i)
                open.push_back({at[0] + i % 3 - 1, at[1] + i / 3 - 1, 0});
        }
        if (!area.empty())
            areas.push_back(std::move(area));
    });
    std::ranges::sort(areas, std::greater(), &Cells::size);
    return areas;
}

/// The first and last cell along an axis.
std::pair<int, int> extent(const Cells& cells, int axis)
{
    const auto [low, high] =
        std::ranges::minmax(cells, {}, [&](const Index3& at) { return at[axis]; });
    return {low[axis], high[axis]};
}

/// Two panes are of like size and height, each in its own half of the screen.
bool sideBySide(const Cells& a, const Cells& b, int width)
{
    const auto [left, right] = std::ranges::minmax({extent(a, 0), extent(b, 0)});
    return 2 * b.size() > a.size() && left.second < right.first &&
           std::abs(left.second + right.first - width) < width / 4 &&
           std::abs(extent(a, 1).first - extent(b, 1).first) <= 3;
}

} // namespace

UltrasoundLayout findLayout(const Volume& frames)
{
    const int cell = std::max(4, frames.geometry.size[0] / cellsAcross);
    const Mask cells = speckledCells(frames, cell);
    std::vector<Cells> areas = solidAreas(cells);
    UltrasoundLayout layout{Mask({.size = {frames.geometry.size[0], frames.geometry.size[1], 1}})};
    if (areas.empty())
        return layout;
    // Small areas are logos and colour bars, and low ones are tool bars.
    std::erase_if(areas, [&, largest = areas.front().size()](const Cells& area) {
        const auto [top, bottom] = extent(area, 1);
        return area.size() * 12 < largest ||
               (area.size() < largest && (bottom - top) * 12 < cells.geometry.size[1]);
    });
    layout.splitScreen = areas.size() > 1 && sideBySide(areas[0], areas[1], cells.geometry.size[0]);

    // Fluid is as dark as the surround, and may cut one sector into several areas. The margin
    // gives back what was worn away.
    std::vector<Cells> corners(layout.splitScreen ? 2 : 1);
    for (const Cells& area : areas) {
        const bool second = layout.splitScreen && area.front()[0] > cells.geometry.size[0] / 2;
        for (const auto& [x, y, z] : area) {
            for (int i = 0; i < 4; ++i)
                corners[second].push_back(
                    {(x + (i % 2 ? 2 : -1)) * cell, (y + (i / 2 ? 2 : -1)) * cell, 0});
        }
    }
    std::erase(corners, Cells());
    for (Cells& points : corners) {
        QList<QPointF> hull;
        for (const Index3& corner : planarHull(std::move(points), 0, 1))
            hull << QPointF(corner[0] - 0.5, corner[1] - 0.5);
        fillOutlines({hull}, layout.sector, 0);
    }
    return layout;
}

bool showsDoppler(const Volume& frames)
{
    if (frames.components != 3)
        return false;
    const Geometry& grid = frames.geometry;
    const auto* rgb = &std::get<std::vector<std::uint8_t>>(
        frames.voxels)[3 * grid.offsetOf({0, 0, grid.size[2] / 2})];
    const auto level = [&](std::size_t i) {
        return (rgb[3 * i] + rgb[3 * i + 1] + rgb[3 * i + 2]) / 48;
    };
    const auto warmth = [&](std::size_t i) { return rgb[3 * i] - rgb[3 * i + 2]; };
    // A tint gives each brightness one colour, which the median finds.
    std::array<std::vector<int>, 16> byLevel;
    for (std::size_t i = 0; i < grid.sliceSize(); i += 3)
        byLevel[level(i)].push_back(warmth(i));
    std::array<int, 16> tint{};
    std::ranges::transform(byLevel, tint.begin(), [](std::vector<int>& values) {
        values.push_back(0);
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        return values[values.size() / 2];
    });

    Mask coloured({.size = {grid.size[0], grid.size[1], 1}});
    for (int y = grid.size[1] / 8; y < grid.size[1] * 7 / 8; ++y) {
        for (int x = grid.size[0] / 7; x < grid.size[0] * 6 / 7; ++x) {
            const std::size_t i = grid.offsetOf({x, y, 0});
            // Flow is red to orange, or blue. Calipers and boxes are yellow, green or cyan.
            const int strongest = std::max(rgb[3 * i], rgb[3 * i + 2]);
            coloured.voxels[i] =
                std::abs(warmth(i) - tint[level(i)]) > 60 && rgb[3 * i + 1] < 0.75 * strongest;
        }
    }
    std::size_t solid = 0;
    coloured.forEachInside([&](const Index3& at) { solid += neighboursInside(coloured, at) == 9; });
    return solid * 20'000 > grid.sliceSize();
}

void blankOutside(Volume& frames, const Mask& kept)
{
    std::visit(
        [&](auto& values) {
            auto value = values.begin();
            while (value != values.end()) {
                for (const std::uint8_t keep : kept.voxels)
                    value =
                        keep ? value + frames.components : std::fill_n(value, frames.components, 0);
            }
        },
        frames.voxels);
}

} // namespace gynseg
