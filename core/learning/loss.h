#pragma once

#include <ATen/core/Tensor.h>

namespace gynseg {

/// Mean binary cross-entropy plus one minus the soft Dice of the whole batch. Targets may be soft.
at::Tensor segmentationLoss(const at::Tensor& logits, const at::Tensor& targets);

} // namespace gynseg
