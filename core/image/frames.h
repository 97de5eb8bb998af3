#pragma once

#include "core/image/mask.h"
#include "core/image/volume.h"

namespace gynseg {

/// The frames of a cine that have a mask. The others are unread, and never train or score.
std::vector<int> outlinedFrames(const Mask& mask);

/// The slices of a case that count: a cine's outlined frames, or all.
std::vector<int> readSlices(const Mask& truth);

/// The slice with the most of the mask, on a grid that has the same voxels in any order. Empty for
/// an empty mask.
std::optional<int> fullestSlice(const Mask& mask, const Geometry& grid);

/// A cine with these frames alone.
Mask framesOf(const Mask& mask, const std::vector<int>& frames);
Volume framesOf(const Volume& cine, const std::vector<int>& frames);

} // namespace gynseg
