#pragma once

#include "core/image/mask.h"
#include "core/image/volume.h"

namespace gynseg {

/// What the pixels of an ultrasound frame or cine say about its screen.
struct UltrasoundLayout {
    /// One slice: the convex hull of each large speckled area. Empty if there is none.
    Mask sector;
    bool splitScreen = false; ///< two such areas lie side by side
};

UltrasoundLayout findLayout(const Volume& frames);

/// Whether there are patches of colour, other than a tint of the whole image, thin text and
/// calipers, or a colour bar at the edge.
bool showsDoppler(const Volume& frames);

/// Blackens each frame outside `kept`, which is one slice.
void blankOutside(Volume& frames, const Mask& kept);

} // namespace gynseg
