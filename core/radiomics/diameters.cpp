#include "core/radiomics/diameters.h"

#include "core/image/outlines.h"

#include <algorithm>
#include <map>

namespace gynseg {
namespace {

/// Vertices in half voxels, so that they are whole numbers.
std::vector<Index3> meshVertices(const Mask& mask)
{
    const Geometry& grid = mask.geometry;
    const std::array<std::ptrdiff_t, 3> strides{1, grid.size[0], std::ptrdiff_t(grid.sliceSize())};
    std::vector<Index3> vertices;
    mask.forEachInside([&](const Index3& index) {
        const std::uint8_t* voxel = &mask.voxels[grid.offsetOf(index)];
        for (int axis = 0; axis < (grid.size[2] > 1 ? 3 : 2); ++axis) {
            for (const int side : {-1, 1}) {
                if (!voxel[side * strides[axis]]) {
                    vertices.push_back({2 * index[0], 2 * index[1], 2 * index[2]});
                    vertices.back()[axis] += side;
                }
            }
        }
    });
    return vertices;
}

double longestDistance(const std::vector<Index3>& vertices, const Vec3& spacing)
{
    std::vector<Vec3> points;
    for (const auto& [x, y, z] : vertices)
        points.push_back(Vec3{x * spacing.x, y * spacing.y, z * spacing.z} * 0.5);
    double longest = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            longest = std::max(longest, (points[i] - points[j]).dot(points[i] - points[j]));
    }
    return std::sqrt(longest);
}

} // namespace

Diameters meshDiameters(const Mask& mask)
{
    // A diameter ends on the convex hull, and a corner of the whole hull is a corner in each of
    // the three planes through it.
    const std::vector<Index3> vertices = meshVertices(mask);
    Diameters diameters;
    std::map<Index3, int> hullsThrough;
    for (int axis = 0; axis < 3; ++axis) {
        std::map<int, std::vector<Index3>> planes;
        for (const Index3& vertex : vertices)
            planes[vertex[axis]].push_back(vertex);
        for (auto& [position, points] : planes) {
            const auto hull = planarHull(std::move(points), (axis + 1) % 3, (axis + 2) % 3);
            diameters.atFixed[axis] =
                std::max(diameters.atFixed[axis], longestDistance(hull, mask.geometry.spacing));
            for (const Index3& vertex : hull)
                ++hullsThrough[vertex];
        }
    }
    std::vector<Index3> corners;
    for (const auto& [vertex, count] : hullsThrough) {
        if (count == 3)
            corners.push_back(vertex);
    }
    diameters.overall = longestDistance(corners, mask.geometry.spacing);
    return diameters;
}

} // namespace gynseg
