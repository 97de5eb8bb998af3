#include "core/phantoms/ultrasound.h"

#include "core/phantoms/shapes.h"

#include <algorithm>

namespace gynseg {

UltrasoundPhantom makeUltrasoundPhantom(Random& random)
{
    // The frame is the sagittal plane of the shapes: y across, z away from the probe, in mm.
    const Geometry grid{.size = {384, 288, 1}, .spacing = {0.25, 0.25, 1}};
    const SmoothNoise noise(random);
    const Blob cervix(randomPoint(random, {0, -5, 34}, {0, 5, 42}), {1, 33, 21},
                      random.uniform(-0.4, 0.4));
    const Blob tumour(cervix.at(randomPoint(random, {0, -0.35, -0.2}, {0, 0.35, 0.2})),
                      randomPoint(random, {1, 9, 7}, {1, 17, 12}), random.uniform(-0.6, 0.6));
    const Blob cyst(cervix.at({0, random.uniform() < 0.5 ? -0.8 : 0.8, random.uniform(-0.3, 0.3)}),
                    Vec3{1, 1, 1} * random.uniform(2.5, 5));
    const double tumourEcho = random.uniform(0.22, 0.38);

    UltrasoundPhantom phantom{.tumour = Mask(grid)};
    std::vector<std::uint8_t> pixels(grid.voxelCount());
    for (int y = 0; y < grid.size[1]; ++y) {
        for (int x = 0; x < grid.size[0]; ++x) {
            const Vec3 point{0, (x - grid.size[0] / 2.0) * grid.spacing.x, y * grid.spacing.y + 2};
            const double range = point.length();
            const double angle = std::atan2(point.y, point.z);
            if (range < 9 || range > 71 || std::abs(angle) > 1.05)
                continue;
            const double depth = cervix.depth(point) + 0.08 * noise(point * 0.1);
            const bool inTumour =
                tumour.depth(point) < 1 + 0.28 * noise(point * 0.16 + Vec3{9, 0, 0});
            double echo = depth < 1 ? 0.68 : depth < 1.1 ? 1.15 : 0.8 + 0.4 * noise(point * 0.12);
            if (inTumour)
                echo = tumourEcho * (1 + 0.35 * noise(point * 0.4));
            else if (cyst.depth(point) < 1)
                echo = 0.04;
            // Speckle is the envelope of scatter, drawn out across the beam.
            const Vec3 beam{20, angle * 42, range * 2.4};
            const double speckle = std::hypot(noise(beam), noise(beam + Vec3{7, 0.5, 0.5}));
            const double amplitude = echo * (0.25 + 1.5 * speckle) * std::exp(-range / 130);
            const std::size_t offset = grid.offsetOf({x, y, 0});
            pixels[offset] =
                static_cast<std::uint8_t>(std::min(175 * std::pow(amplitude, 0.8), 255.0));
            phantom.tumour.voxels[offset] = inTumour;
        }
    }
    phantom.frame = {grid, std::move(pixels)};
    return phantom;
}

} // namespace gynseg
