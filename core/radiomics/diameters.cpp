#include "core/radiomics/diameters.h"

#include <algorithm>
#include <limits>

namespace gynseg {
namespace {

// Vertices are in half voxels, so that they are whole numbers.

/// Of each row of each plane across one axis, the first and the last vertex. Only those can be
/// corners of the plane's convex hull, on which its diameter ends.
class PlaneRows {
public:
    PlaneRows(const Index3& size, int axis)
        : m_axis(axis), m_down((axis + 1) % 3), m_along((axis + 2) % 3)
    {
        if (size[m_down] > size[m_along])
            std::swap(m_down, m_along);
        m_planes = 2 * size[axis];
        m_rows = 2 * size[m_down];
        m_ends.resize(std::size_t(m_planes) * m_rows, {std::numeric_limits<int>::max(), -1});
    }

    void add(const Index3& vertex)
    {
        auto& [first, last] = m_ends[std::size_t(vertex[m_axis]) * m_rows + vertex[m_down]];
        first = std::min(first, vertex[m_along]);
        last = std::max(last, vertex[m_along]);
    }

    int planes() const { return m_planes; }

    void appendHull(int plane, const Vec3& spacing, std::vector<Vec3>& corners)
    {
        for (const int side : {0, 1}) {
            m_chain.clear();
            for (int row = 0; row < m_rows; ++row) {
                const auto& ends = m_ends[std::size_t(plane) * m_rows + row];
                if (ends[1] < 0)
                    continue;
                for (; m_chain.size() > 1; m_chain.pop_back()) {
                    const auto [a, b] = std::pair(m_chain.end()[-2], m_chain.back());
                    const std::int64_t bulge = std::int64_t(b[1] - a[1]) * (row - a[0]) -
                                               std::int64_t(ends[side] - a[1]) * (b[0] - a[0]);
                    if (side == 0 ? bulge < 0 : bulge > 0)
                        break;
                }
                m_chain.push_back({row, ends[side]});
            }
            for (const auto& [row, place] : m_chain) {
                Vec3& corner = corners.emplace_back();
                corner[m_axis] = plane * spacing[m_axis] / 2;
                corner[m_down] = row * spacing[m_down] / 2;
                corner[m_along] = place * spacing[m_along] / 2;
            }
        }
    }

private:
    int m_axis, m_down, m_along;
    int m_planes = 0;
    int m_rows = 0;
    std::vector<std::array<int, 2>> m_ends, m_chain;
};

/// The longest distance between the points, or `longest` if that is more.
double longestDistance(const std::vector<Vec3>& points, double longest)
{
    if (points.empty())
        return longest;
    Vec3 low = points.front();
    Vec3 high = low;
    for (const Vec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }
    if ((high - low).length() <= longest)
        return longest;
    // Two points are no further apart than their ways to the centre together.
    std::vector<std::pair<double, Vec3>> outward;
    double furthest = 0;
    for (const Vec3& point : points)
        furthest = std::max(
            furthest, outward.emplace_back((point - (low + high) * 0.5).length(), point).first);
    std::erase_if(outward, [&](const auto& entry) { return entry.first + furthest <= longest; });
    std::ranges::sort(outward, std::greater(), [](const auto& entry) { return entry.first; });
    for (std::size_t i = 0; i < outward.size(); ++i) {
        const auto& [radius, point] = outward[i];
        double squared = 0;
        for (std::size_t j = i + 1; j < outward.size() && radius + outward[j].first > longest; ++j)
            squared = std::max(squared, (point - outward[j].second).dot(point - outward[j].second));
        longest = std::max(longest, std::sqrt(squared));
    }
    return longest;
}

} // namespace

Diameters meshDiameters(const Mask& mask)
{
    const Geometry& grid = mask.geometry;
    const auto [width, height, depth] = grid.size;
    std::array planes{PlaneRows(grid.size, 0), PlaneRows(grid.size, 1), PlaneRows(grid.size, 2)};
    const std::array<std::size_t, 3> strides{1, std::size_t(width), grid.sliceSize()};
    for (int axis = 0; axis < 3; ++axis) {
        for (int z = 0; z < depth - int(axis == 2); ++z) {
            for (int y = 0; y < height - int(axis == 1); ++y) {
                const std::uint8_t* row = &mask.voxels[grid.offsetOf({0, y, z})];
                const std::uint8_t* end = row + width - int(axis == 0);
                for (const std::uint8_t* at = row;
                     (at = std::mismatch(at, end, at + strides[axis]).first) != end; ++at) {
                    Index3 vertex{2 * static_cast<int>(at - row), 2 * y, 2 * z};
                    ++vertex[axis];
                    for (PlaneRows& rows : planes)
                        rows.add(vertex);
                }
            }
        }
    }

    Diameters diameters;
    std::vector<Vec3> hull, corners;
    const auto thinnest = std::ranges::min_element(grid.size) - grid.size.begin();
    for (int axis = 0; axis < 3; ++axis) {
        // From the middle on, where the longest tend to be, so that the rest are soon ruled out.
        const int count = planes[axis].planes();
        for (int i = 0; i < count; ++i) {
            hull.clear();
            planes[axis].appendHull((i + count / 2) % count, grid.spacing, hull);
            diameters.atFixed[axis] = longestDistance(hull, diameters.atFixed[axis]);
            if (axis == thinnest)
                corners.append_range(hull);
        }
    }
    diameters.overall = longestDistance(corners, std::ranges::max(diameters.atFixed));
    return diameters;
}

} // namespace gynseg
