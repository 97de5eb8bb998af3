#pragma once

#include "core/protocol/recipe.h"

#include <ATen/core/Tensor.h>

namespace gynseg {

/// fp32 images [batch, channels, height, width] with their masks [batch, 1, height, width].
struct Batch {
    at::Tensor images;
    at::Tensor masks;
};

/// Turns, zooms, shifts and mirrors each sample together with its mask, and varies each channel's
/// contrast. Runs wholly on the batch's device, with that device's random generator.
Batch augment(const Batch& batch, const Recipe& recipe);

} // namespace gynseg
