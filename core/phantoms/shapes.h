#pragma once

#include "core/base/random.h"
#include "core/image/vec3.h"

namespace gynseg {

/// Smooth noise from -1 to 1, with features one unit across.
class SmoothNoise {
public:
    explicit SmoothNoise(Random& random)
        : m_seed(static_cast<std::uint32_t>(random.uniform(0, 4e9)))
    {
    }
    double operator()(const Vec3& point) const;

private:
    std::uint32_t m_seed;
};

/// An ellipsoid, turned within the sagittal plane.
class Blob {
public:
    Blob(const Vec3& centre, const Vec3& radii, double angle = 0)
        : m_centre(centre), m_radii(radii), m_cos(std::cos(angle)), m_sin(std::sin(angle))
    {
    }

    /// 0 at the centre and 1 on the surface.
    double depth(const Vec3& point) const;
    /// The point at these multiples of the radii.
    Vec3 at(const Vec3& local) const;

private:
    Vec3 m_centre, m_radii;
    double m_cos, m_sin;
};

/// Each coordinate drawn between those of the two points.
Vec3 randomPoint(Random& random, const Vec3& low, const Vec3& high);

} // namespace gynseg
