#pragma once

#include "core/base/streaming.h"

#include <cmath>

namespace gynseg {

/// A point or direction in patient space, or a continuous voxel index.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    double operator[](int axis) const { return std::array{x, y, z}[axis]; }
    double& operator[](int axis) { return *std::array{&x, &y, &z}[axis]; }
    bool operator==(const Vec3&) const = default;
    Vec3 operator+(const Vec3& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vec3 operator-(const Vec3& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }

    double dot(const Vec3& other) const { return x * other.x + y * other.y + z * other.z; }
    Vec3 cross(const Vec3& other) const
    {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    double length() const { return std::sqrt(dot(*this)); }
    Vec3 normalised() const { return *this * (1 / length()); }

    GYNSEG_STREAMED(Vec3, x, y, z)
};

using Index3 = std::array<int, 3>;

inline Vec3 toVec3(const Index3& index)
{
    return {double(index[0]), double(index[1]), double(index[2])};
}

/// Halves go up, so that every point has exactly one voxel.
inline Index3 nearestIndex(const Vec3& index)
{
    const auto nearest = [](double value) {
        return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9) + 0.5));
    };
    return {nearest(index.x), nearest(index.y), nearest(index.z)};
}

} // namespace gynseg
