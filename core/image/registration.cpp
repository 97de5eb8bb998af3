#include "core/image/registration.h"

#include "core/base/random.h"
#include "core/image/resample.h"

#include <algorithm>

namespace gynseg {
namespace {

constexpr int bins = 24;

/// Maps values to a bin position from 0 to just under the last bin.
struct Binning {
    explicit Binning(std::vector<float> values)
    {
        std::ranges::sort(values);
        low = values[values.size() / 100];
        scale = (bins - 1) / std::max(values[values.size() * 99 / 100] - low, 1e-6F);
    }
    float operator()(float value) const
    {
        return std::clamp((value - low) * scale, 0.0F, bins - 1.001F);
    }

    float low;
    float scale;
};

/// Normalised mutual information over fixed, scattered points. Points off both grids keep either
/// grid's interpolation from favouring the starting position.
class Similarity {
public:
    Similarity(const Volume& fixed, const Volume& moving)
        : m_moving(moving), m_points(overlapOf(fixed, moving)),
          m_movingBins(valuesAt(moving, moving.geometry, m_points))
    {
        const std::vector<float> values = valuesAt(fixed, fixed.geometry, m_points);
        const Binning binOf(values);
        for (const float value : values)
            m_fixedBins.push_back(static_cast<int>(std::lround(binOf(value))));
    }

    double operator()(const RigidTransform& transform) const
    {
        std::array<std::array<double, bins>, bins> joint{};
        const std::vector<float> values =
            valuesAt(m_moving, transform(m_moving.geometry), m_points);
        const auto total = static_cast<double>(values.size());
        for (std::size_t i = 0; i < values.size(); ++i) {

            const float position = m_movingBins(values[i]);
            const auto bin = static_cast<int>(position);
            joint[m_fixedBins[i]][bin] += bin + 1.0 - position;
            joint[m_fixedBins[i]][bin + 1] += position - static_cast<double>(bin);
        }

        const auto term = [&](double count) {
            return count > 0 ? -count / total * std::log(count / total) : 0;
        };
        double apart = 0;
        double together = 1e-9;
        for (int a = 0; a < bins; ++a) {
            double row = 0;
            double column = 0;
            for (int b = 0; b < bins; ++b) {
                row += joint[a][b];
                column += joint[b][a];
                together += term(joint[a][b]);
            }
            apart += term(row) + term(column);
        }
        return apart / together;
    }

private:
    static std::vector<float> valuesAt(const Volume& volume, const Geometry& placed,
                                       std::vector<Vec3> points)
    {
        // A point that leaves the volume takes its edge. Dropping it would reward shrinking the
        // overlap.
        const AffineMap toIndex = placed.toPatient().inverse();
        for (Vec3& point : points) {
            point = toIndex(point);
            for (int axis = 0; axis < 3; ++axis)
                point[axis] = std::clamp(point[axis], 0.0, placed.size[axis] - 1.0);
        }
        return interpolatedAt(volume, points);
    }

    static std::vector<Vec3> overlapOf(const Volume& fixed, const Volume& moving)
    {
        constexpr std::size_t wanted = 30'000;
        Random random(1);
        const Vec3 last = toVec3(fixed.geometry.size) - Vec3{1, 1, 1};
        const AffineMap toPatient = fixed.geometry.toPatient();
        const AffineMap toMoving = fixed.geometry.mapTo(moving.geometry);
        std::vector<Vec3> points;
        for (std::size_t tries = 0; tries < 10 * wanted && points.size() < wanted; ++tries) {
            // The rim is left out, where DWI is distorted most and no tumour lies.
            const auto within = [&](double extent) { return extent * random.uniform(0.12, 0.88); };
            const Vec3 index{within(last.x), within(last.y), within(last.z)};
            if (moving.geometry.contains(nearestIndex(toMoving(index))))
                points.push_back(toPatient(index));
        }
        if (points.size() < wanted / 2)
            throw Error(Text::tr("the series hardly overlap, so they cannot be registered. Check "
                                 "that they are from one examination."));
        return points;
    }

    const Volume& m_moving;
    std::vector<Vec3> m_points;
    Binning m_movingBins;
    std::vector<int> m_fixedBins;
};

} // namespace

Geometry RigidTransform::operator()(const Geometry& grid) const
{
    if (isIdentity())
        return grid;
    const auto turn = [&](Vec3 v) {
        for (int axis = 0; axis < 3; ++axis) {
            const double angle = degrees[axis] * std::numbers::pi / 180;
            double& a = v[(axis + 1) % 3];
            double& b = v[(axis + 2) % 3];
            std::tie(a, b) = std::pair(a * std::cos(angle) - b * std::sin(angle),
                                       a * std::sin(angle) + b * std::cos(angle));
        }
        return v;
    };
    Geometry moved = grid;
    moved.origin = turn(grid.origin - centre) + centre + shift;
    std::ranges::transform(grid.axes, moved.axes.begin(), turn);
    return moved;
}

RigidTransform registerRigidly(const Volume& fixed, const Volume& moving, const Progress& progress)
{
    const Similarity similarity(fixed, moving);
    RigidTransform best{.centre = fixed.geometry.centre()};
    double bestScore = similarity(best);
    // A compass search, in steps of mm and degrees that halve from 4. Turns join once the shift is
    // near.
    constexpr int levels = 6;
    for (int level = 0; level < levels; ++level) {
        progress.report({Text::tr("Registering"), static_cast<double>(level) / levels});
        for (double before = 0; before < bestScore;) {
            before = bestScore;
            for (int move = 0; move < (level == 0 ? 6 : 12); ++move) {
                RigidTransform tried = best;
                (move < 6 ? tried.shift : tried.degrees)[move / 2 % 3] +=
                    std::ldexp(move % 2 ? -4 : 4, -level);
                const double score = tried.shift.length() <= 20 && tried.degrees.length() <= 10
                                         ? similarity(tried)
                                         : 0;
                if (score > bestScore)
                    std::tie(best, bestScore) = std::pair(tried, score);
            }
        }
    }
    return best;
}

} // namespace gynseg
