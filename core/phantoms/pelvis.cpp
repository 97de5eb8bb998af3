#include "core/phantoms/pelvis.h"

namespace gynseg {
namespace {

constexpr Tissue air{0, 0, 0};
constexpr Tissue fat{640, 130, 1000};
constexpr Tissue muscle{130, 190, 1450};
constexpr Tissue cortex{50, 50, 700};
constexpr Tissue marrow{400, 130, 600};
constexpr Tissue disc{250, 330, 1600};
constexpr Tissue urine{960, 1250, 2900};
constexpr Tissue myometrium{330, 480, 1500};
constexpr Tissue junctionalZone{170, 290, 1150};
constexpr Tissue endometrium{760, 800, 1450};
constexpr Tissue retainedFluid{900, 1600, 1750};
constexpr Tissue fibroid{110, 170, 850};
constexpr Tissue bowelContent{470, 520, 1900};

} // namespace

Pelvis::Pelvis(Random& random)
    : m_noise(random), m_flexion(random.uniform(0.45, 1.1)),
      m_uterus(randomPoint(random, {-3, -14, 14}, {3, -2, 24}),
               randomPoint(random, {24, 21, 33}, {29, 27, 41}), m_flexion),
      m_cervix(m_uterus.at({0, 0, -1}) + Vec3{0, 2, -10}, {14, 13, 24}, m_flexion * 0.35),
      m_bladder(randomPoint(random, {-3, -32, -34}, {3, -24, -28}),
                randomPoint(random, {32, 25, 15}, {42, 32, 24}), -0.3),
      m_tumour(m_uterus.at(randomPoint(random, {-0.1, -0.15, -0.3}, {0.1, 0.15, 0})),
               randomPoint(random, {11, 9, 12}, {15, 12, 19}) * random.uniform(0.7, 1.25),
               m_flexion),
      m_fluid(m_uterus.at({0, 0, 0.45}), randomPoint(random, {6, 4, 6}, {12, 9, 12}), m_flexion),
      m_fibroid(m_uterus.at({random.uniform(-0.3, 0.3), random.uniform() < 0.5 ? -0.75 : 0.75,
                             random.uniform(-0.2, 0.5)}),
                Vec3{1, 1, 1} * random.uniform(5, 12)),
      m_tumourTissue{random.uniform(430, 530), random.uniform(600, 720), random.uniform(680, 930),
                     true}
{
    for (int i = 0; i < 14; ++i) {
        const Vec3 centre = randomPoint(random, {-25, -55, 48}, {25, 20, 95});
        const Vec3 radii = randomPoint(random, {14, 9, 7}, {30, 17, 11});
        m_bowel.emplace_back(centre, radii, random.uniform(-1, 1));
    }
}

Tissue Pelvis::tissueAt(const Vec3& point) const
{
    // Warping space takes the regularity out of every outline.
    const Vec3 warp{0, m_noise(point * 0.035), m_noise(point * 0.035 + Vec3{40, 0, 0})};
    Tissue tissue = organAt(point + warp * 4);
    const double texture = 1 + 0.1 * m_noise(point * 0.3) + 0.06 * m_noise(point * 0.09);
    const double coil = 0.9 + 0.25 * (point.y / 90) * (point.y / 90);
    tissue.t2 *= texture * coil;
    tissue.b0 *= texture;
    tissue.adc *= 2 - texture;
    return tissue;
}

Tissue Pelvis::organAt(const Vec3& point) const
{
    if (const auto uterus = uterusAt(point))
        return *uterus;
    if (const double depth = m_bladder.depth(point); depth < 1)
        return depth < 0.88 ? urine : muscle;
    const double rectum =
        std::hypot(point.x / 1.3, point.y - 50 + 0.006 * (point.z + 5) * (point.z + 5));
    if (rectum < 10 && point.z < 40)
        return rectum > 7 ? muscle : m_noise(point * 0.15) > 0.1 ? cortex : bowelContent;
    if (point.z < -15 &&
        std::hypot(point.x / 4, point.y - 22 - 0.3 * (point.z + 25)) < 4.5) // vagina
        return junctionalZone;
    for (const Blob& loop : m_bowel) {
        if (const double depth = loop.depth(point); depth < 1)
            return depth < 0.78 ? bowelContent : junctionalZone;
    }
    return wallAt(point);
}

std::optional<Tissue> Pelvis::uterusAt(const Vec3& point) const
{
    const double body = m_uterus.depth(point);
    const double neck = m_cervix.depth(point);
    if (body < 0.93 && m_tumour.depth(point) < 1 + 0.3 * m_noise(point * 0.13))
        return m_tumourTissue;
    if (m_fibroid.depth(point) < 1)
        return fibroid;
    if (m_fluid.depth(point) < 1)
        return retainedFluid;
    if (body < 0.4)
        return endometrium;
    if (body < 0.62)
        return junctionalZone;
    if (neck < 0.75)
        return neck < 0.3 ? endometrium : junctionalZone;
    return body < 1 || neck < 1 ? std::optional(myometrium) : std::nullopt;
}

Tissue Pelvis::wallAt(const Vec3& point) const
{
    static const Blob pubis({0, -56, -62}, {45, 9, 20}, 0.6);
    const double front = -86 + 0.0016 * (point.z - 25) * (point.z - 25);
    if (point.y < front || point.y > 93 - 0.0012 * point.z * point.z)
        return air;
    if (const double depth = pubis.depth(point); depth < 1)
        return depth < 0.8 ? marrow : cortex;
    if (point.z > -48 && std::abs(point.y - front - 19) < 4.5)
        return muscle;
    // The sacrum curves back from the promontory, and tapers to the coccyx.
    const double fromSpine = std::abs(point.y - 72 + 0.0042 * point.z * point.z);
    const double thickness = 7 + 0.09 * point.z;
    if (point.z > -45 && fromSpine < thickness) {
        if (fromSpine > thickness - 1.5)
            return cortex;
        return std::fmod(point.z + 100 - 0.5 * point.y + 100, 30) < 4.5 ? disc : marrow;
    }
    const bool strand = std::abs(m_noise(point * 0.06 + Vec3{0, 90, 0})) < 0.025;
    return strand ? Tissue{430, 150, 1200} : fat;
}

} // namespace gynseg
