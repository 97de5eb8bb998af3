#include "core/phantoms/shapes.h"

namespace gynseg {

double SmoothNoise::operator()(const Vec3& point) const
{
    const Index3 cell = nearestIndex(point - Vec3{0.5, 0.5, 0.5});
    const auto corner = [&](int x, int y, int z) {
        std::uint32_t hash = m_seed ^ (cell[0] + x) * 0x9e3779b1U ^ (cell[1] + y) * 0x85ebca77U ^
                             (cell[2] + z) * 0xc2b2ae3dU;
        hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
        return ((hash ^ hash >> 13) * 0x297a2d39U) * 0x1p-31 - 1;
    };
    const Vec3 within = point - toVec3(cell);
    const auto blend = [](double a, double b, double t) {
        return a + (b - a) * t * t * (3 - 2 * t);
    };
    const auto row = [&](int y, int z) {
        return blend(corner(0, y, z), corner(1, y, z), within.x);
    };
    const auto plane = [&](int z) { return blend(row(0, z), row(1, z), within.y); };
    return blend(plane(0), plane(1), within.z);
}

double Blob::depth(const Vec3& point) const
{
    const Vec3 offset = point - m_centre;
    return Vec3{offset.x / m_radii.x, (offset.y * m_cos + offset.z * m_sin) / m_radii.y,
                (offset.z * m_cos - offset.y * m_sin) / m_radii.z}
        .length();
}

Vec3 Blob::at(const Vec3& local) const
{
    const double y = local.y * m_radii.y;
    const double z = local.z * m_radii.z;
    return m_centre + Vec3{local.x * m_radii.x, y * m_cos - z * m_sin, y * m_sin + z * m_cos};
}

Vec3 randomPoint(Random& random, const Vec3& low, const Vec3& high)
{
    return {random.uniform(low.x, high.x), random.uniform(low.y, high.y),
            random.uniform(low.z, high.z)};
}

} // namespace gynseg
