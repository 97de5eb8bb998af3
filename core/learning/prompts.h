#pragma once

#include "core/learning/augmentation.h"
#include "core/learning/network.h"
#include "core/protocol/prompting.h"

namespace gynseg {

/// What a promptable network gets after the images: the box if it was drawn, the box if it was
/// carried over, the clicks inside, those outside, and its own answer to the box alone.
inline constexpr int promptChannels = 5;

/// The images, which show what lies around a box, with that box and no more.
at::Tensor withCentredBox(const at::Tensor& images, bool carried);

/// Adds clicks to such input. `logits` are the answer to it, and the places are shares of its
/// sides.
at::Tensor withClicks(const at::Tensor& input, const at::Tensor& logits,
                      const std::vector<Click>& clicks);

/// The images with the prompts of a simulated reader: a loose box around each mask and, for half of
/// them, clicks where the network's answer to that box is wrong.
at::Tensor withSimulatedPrompts(Network& network, const Batch& batch, const Device& device);

} // namespace gynseg
