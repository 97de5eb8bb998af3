#pragma once

#include "core/base/progress.h"
#include "core/image/volume.h"

namespace gynseg {

/// A turn about the centre of an examination's reference series, then a shift.
struct RigidTransform {
    Vec3 centre;
    Vec3 degrees; ///< about the patient's left, posterior and superior axes, in that order
    Vec3 shift;   ///< mm

    bool isIdentity() const { return degrees == Vec3{} && shift == Vec3{}; }
    /// Where the grid lies after the transform.
    Geometry operator()(const Geometry& grid) const;

    GYNSEG_STREAMED(RigidTransform, centre, degrees, shift)
};

/// The transform of `moving`, within 20 mm and 10 degrees, under which it shares the most
/// information with `fixed`. Throws Error if they hardly overlap.
RigidTransform registerRigidly(const Volume& fixed, const Volume& moving, const Progress& progress);

} // namespace gynseg
