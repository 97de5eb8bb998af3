#include "core/learning/loss.h"

#include <ATen/ATen.h>

namespace gynseg {

at::Tensor segmentationLoss(const at::Tensor& logits, const at::Tensor& targets)
{
    const at::Tensor probabilities = logits.sigmoid();
    // The added pixel keeps a batch without tumour defined.
    const at::Tensor dice =
        (2 * (probabilities * targets).sum() + 1) / (probabilities.sum() + targets.sum() + 1);
    return at::binary_cross_entropy_with_logits(logits, targets) + 1 - dice;
}

} // namespace gynseg
