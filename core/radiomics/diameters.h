#pragma once

#include "core/image/mask.h"

namespace gynseg {

/// The longest distances between vertices of a region's mesh.
struct Diameters {
    double overall = 0;
    /// Among vertices that share their x, their y or their z.
    std::array<double, 3> atFixed{};
};

/// The vertices lie halfway between each voxel inside and its face neighbours outside. The mask
/// has an empty margin along each axis that counts, so one slice alone gives a flat outline.
Diameters meshDiameters(const Mask& mask);

} // namespace gynseg
