#include "core/image/resample.h"

#include <algorithm>

namespace gynseg {
namespace {

/// The two voxels around a position along one axis. Within the outer half voxel, both are the
/// edge.
struct Neighbours {
    std::size_t low = 0;
    std::size_t high = 0;
    float weight = 0; ///< of `high`
    bool inside = false;

    Neighbours(double position, int size, std::size_t stride)
        : inside(position >= -0.5 && position <= size - 0.5)
    {
        // The nudge keeps a position that is a voxel's centre but for rounding on that voxel.
        const double clamped = std::clamp(position + 1e-6, 0.0, size - 1.0);
        const int index = static_cast<int>(clamped);
        weight = clamped - index < 2e-6 ? 0 : static_cast<float>(clamped - index);
        low = index * stride;
        high = weight > 0 ? low + stride : low;
    }

    template <typename Value>
    float blend(Value valueAt) const
    {
        const float first = valueAt(low);
        return weight > 0 ? first + (valueAt(high) - first) * weight : first;
    }
};

Neighbours neighboursAlong(const Volume& volume, int axis, const Vec3& at)
{
    const Geometry& grid = volume.geometry;
    const std::array<std::size_t, 3> strides{1, std::size_t(grid.size[0]), grid.sliceSize()};
    return {at[axis], grid.size[axis], strides[axis] * volume.components};
}

template <typename T>
float blend(const T* voxels, const Neighbours& i, const Neighbours& j, const Neighbours& k)
{
    if (!i.inside || !j.inside || !k.inside)
        return std::numeric_limits<float>::quiet_NaN();
    return k.blend([&](std::size_t z) {
        return j.blend([&](std::size_t y) {
            return i.blend([&](std::size_t x) { return static_cast<float>(voxels[z + y + x]); });
        });
    });
}

template <typename T>
void interpolate(const Volume& volume, const T* voxels, const Geometry& grid, int slice, float* out)
{
    const AffineMap map = grid.mapTo(volume.geometry);
    const auto along = [&](int axis, const Vec3& at) { return neighboursAlong(volume, axis, at); };
    const auto store = [&](const Neighbours& i, const Neighbours& j, const Neighbours& k) {
        for (int component = 0; component < volume.components; ++component)
            *out++ = blend(voxels + component, i, j, k);
    };

    // Where the grids' rows are parallel, as they mostly are, all rows share their columns.
    const bool parallel = std::abs(map.steps[0].y) + std::abs(map.steps[0].z) < 1e-7 &&
                          std::abs(map.steps[1].x) < 1e-7;
    std::vector<Neighbours> columns;
    for (int x = 0; parallel && x < grid.size[0]; ++x)
        columns.push_back(along(0, map(toVec3({x, 0, slice}))));
    for (int y = 0; y < grid.size[1]; ++y) {
        const Vec3 start = map(toVec3({0, y, slice}));
        const Neighbours j = along(1, start);
        const Neighbours k = along(2, start);
        for (const Neighbours& i : columns)
            store(i, j, k);
        for (int x = 0; !parallel && x < grid.size[0]; ++x) {
            const Vec3 at = start + map.steps[0] * x;
            store(along(0, at), along(1, at), along(2, at));
        }
    }
}

} // namespace

std::vector<float> resliced(const Volume& volume, const Geometry& grid, int slice)
{
    std::vector<float> values(grid.sliceSize() * volume.components);
    std::visit(
        [&](const auto& all) { interpolate(volume, all.data(), grid, slice, values.data()); },
        volume.voxels);
    return values;
}

std::vector<float> reslicedSmoothly(const Volume& volume, const Geometry& grid, int slice)
{
    const AffineMap map = grid.mapTo(volume.geometry);
    const auto samples = [&](int axis) {
        return std::clamp(static_cast<int>(std::ceil(map.steps[axis].length() - 0.3)), 1, 8);
    };
    const int across = samples(0);
    const int down = samples(1);
    const Geometry fine = grid.resized(grid.size[0] * across, grid.size[1] * down);
    const std::vector<float> values = resliced(volume, fine, slice);
    std::vector<float> means(grid.sliceSize());
    const float share = 1.0F / static_cast<float>(across * down);
    const float* value = values.data();
    for (int y = 0; y < fine.size[1]; ++y) {
        float* row = &means[grid.offsetOf({0, y / down, 0})];
        for (int x = 0; x < grid.size[0]; ++x) {
            for (int i = 0; i < across; ++i)
                row[x] += *value++ * share;
        }
    }
    return means;
}

std::vector<float> interpolatedAt(const Volume& volume, const std::vector<Vec3>& indices)
{
    std::vector<float> values(indices.size());
    std::visit(
        [&](const auto& all) {
            std::ranges::transform(indices, values.begin(), [&](const Vec3& at) {
                return blend(all.data(), neighboursAlong(volume, 0, at),
                             neighboursAlong(volume, 1, at), neighboursAlong(volume, 2, at));
            });
        },
        volume.voxels);
    return values;
}

Volume resampled(const Volume& volume, const Geometry& grid)
{
    if (volume.geometry.coincides(grid))
        return {grid, volume.voxels, volume.components, volume.inverted};
    const Volume grey{volume.geometry, volume.grey()};
    std::vector<float> values(grid.voxelCount());
    for (int slice = 0; slice < grid.size[2]; ++slice)
        std::ranges::copy(resliced(grey, grid, slice), &values[grid.offsetOf({0, 0, slice})]);
    return Volume::fromValues(grid, std::move(values));
}

std::vector<std::uint8_t> resliced(const Mask& mask, const Geometry& grid, int slice)
{
    if (grid == mask.geometry) {
        const std::uint8_t* first = &mask.voxels[grid.offsetOf({0, 0, slice})];
        return {first, first + grid.sliceSize()};
    }
    const AffineMap map = grid.mapTo(mask.geometry);
    std::vector<std::uint8_t> inside(grid.sliceSize());
    auto pixel = inside.begin();
    for (int y = 0; y < grid.size[1]; ++y) {
        const Vec3 start = map(toVec3({0, y, slice}));
        for (int x = 0; x < grid.size[0]; ++x)
            *pixel++ = mask.at(nearestIndex(start + map.steps[0] * x));
    }
    return inside;
}

Mask resampled(const Mask& mask, const Geometry& grid)
{
    Mask result(grid);
    if (mask.geometry.coincides(grid)) {
        result.voxels = mask.voxels;
        return result;
    }
    for (int slice = 0; slice < grid.size[2]; ++slice)
        std::ranges::copy(resliced(mask, grid, slice),
                          &result.voxels[grid.offsetOf({0, 0, slice})]);
    return result;
}

double coverage(const Geometry& volume, const Geometry& grid)
{
    const Geometry coarse = grid.resized(24, 24);
    const AffineMap map = coarse.mapTo(volume);
    double inside = 0;
    for (int z = 0; z < coarse.size[2]; ++z) {
        for (int y = 0; y < coarse.size[1]; ++y) {
            for (int x = 0; x < coarse.size[0]; ++x)
                inside += volume.contains(nearestIndex(map(toVec3({x, y, z}))));
        }
    }
    return inside / static_cast<double>(coarse.voxelCount());
}

} // namespace gynseg
