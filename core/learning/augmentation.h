#pragma once

#include "core/protocol/recipe.h"

#include <ATen/core/Tensor.h>

namespace gynseg {

/// Images [batch, channels, height, width] with their masks [batch, 1, height, width].
struct Batch {
    at::Tensor images;
    at::Tensor masks;
    /// Where the recipe trains on boxes, fp32 [batch, 4]: left, width, top and height, as shares.
    at::Tensor boxes;
};

// All of these run wholly on the batch's device, with that device's random generator.

/// From the form of a job folder's case files to fp32, with masks from 0 to 1.
Batch decoded(const Batch& stored);

/// Each sample's box, scaled to the recipe's resolution.
Batch clipped(const Batch& batch, const Recipe& recipe);

/// Whatever the recipe has of these, in this order: clipping, turning, zooming, shifting and
/// mirroring; varied contrast; mix-up; RICAP. Masks get the same moves, blends and cuts.
Batch augment(Batch batch, const Recipe& recipe);

/// Decodes and augments for a network of this precision. Where a GPU can do that in one pass, the
/// images come as from newGpuInput.
Batch augmentedInput(const Batch& stored, const Recipe& recipe, c10::ScalarType precision);

} // namespace gynseg
