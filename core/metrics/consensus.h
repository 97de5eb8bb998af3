#pragma once

#include "core/image/mask.h"

#include <span>

namespace gynseg {

// The masks are on one grid.

/// The voxels that more than half of the masks have.
Mask majorityOf(std::span<const Mask> masks);

/// Warfield, Zou and Wells' estimate of the true mask (STAPLE), which weighs each mask by its
/// estimated sensitivity and specificity. The prior is the masks' mean share of the grid.
Mask stapleOf(std::span<const Mask> masks);

} // namespace gynseg
