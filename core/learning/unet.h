#pragma once

#include "core/learning/device.h"
#include "core/protocol/recipe.h"

#include <torch/nn/module.h>

#include <memory>
#include <vector>

namespace gynseg {

/// A convolution with batch norm and ReLU.
class ConvUnit : public torch::nn::Module {
public:
    ConvUnit(int inputs, int outputs, int kernel, int stride);

    /// `shortcut`, if defined, is added before the ReLU.
    at::Tensor forward(const at::Tensor& input, const at::Tensor& shortcut = {});
    void freeze(c10::ScalarType precision);

private:
    int m_stride;
    int m_padding;
    at::Tensor m_weight, m_scale, m_offset, m_mean, m_variance;
    at::Tensor m_frozenWeight, m_frozenBias;
};

/// A 2-D U-Net with a residual encoder and a light decoder. Every level halves the resolution, the
/// first one too, since layers at full resolution cost the most and add the least.
class UNet : public torch::nn::Module {
public:
    UNet(int channels, const Recipe& recipe);

    /// [batch, channels, height, width] to fp32 logits [batch, 1, height, width].
    at::Tensor forward(const at::Tensor& images);
    void moveTo(const Device& device);
    /// Folds batch norm into the convolutions. The network then only predicts, from input of the
    /// given precision.
    void freeze(c10::ScalarType precision);

private:
    using Unit = std::shared_ptr<ConvUnit>;
    struct Level {
        Unit down;
        std::vector<std::pair<Unit, Unit>> blocks;
        Unit narrow; ///< from the level below; null at the bottom, like `merge`
        Unit merge;
    };

    std::vector<Level> m_levels;
    at::Tensor m_headWeight, m_headBias;
};

} // namespace gynseg
