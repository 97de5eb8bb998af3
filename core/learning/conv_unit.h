#pragma once

#include "core/learning/cpu_convolution.h"

#include <torch/nn/module.h>

#include <numbers>

namespace gynseg {

enum class Activation { None, Relu, LeakyRelu };

struct ConvOptions {
    int inputs = 0;
    int outputs = 0;
    int kernel = 3;
    int stride = 1;
    int dilation = 1;
    bool transposed = false; ///< multiplies the size by the stride
    bool bias = true;
    bool norm = true;
    Activation activation = Activation::Relu;
    double dropout = 0;
    /// Of the first weights, times the root of the fan-in. The default is PyTorch's.
    double spread = std::numbers::inv_sqrt3;
};

/// A convolution with its batch norm, activation and dropout: what every network is made of.
class ConvUnit : public torch::nn::Module {
public:
    explicit ConvUnit(const ConvOptions& options);

    /// `shortcut`, if defined, is added before the activation.
    at::Tensor forward(const at::Tensor& input, const at::Tensor& shortcut = {});
    /// Folds batch norm into the convolution, for prediction from input of this precision.
    void freeze(c10::ScalarType precision);
    /// Keeps the weights and batch-norm statistics as they are during training.
    void fix();
    /// While held, training passes leave the running statistics alone.
    void holdStatistics(bool held) { m_held = held; }
    void fillBias(double value) { m_bias.detach().fill_(value); }

private:
    at::Tensor convolve(const at::Tensor& input, const at::Tensor& weight,
                        const at::Tensor& bias) const;
    /// Of the activation, below zero.
    float slope() const;
    at::Tensor activate(at::Tensor output, const at::Tensor& shortcut) const;
    /// With the shortcut and the activation.
    at::Tensor normalisedConvolution(const at::Tensor& input, const at::Tensor& shortcut,
                                     bool learning) const;

    ConvOptions m_options;
    bool m_fixed = false;
    bool m_held = false;
    at::Tensor m_weight, m_bias, m_scale, m_offset, m_mean, m_variance;
    at::Tensor m_frozenWeight, m_frozenBias;
    std::optional<CpuConvolution> m_packed; ///< in place of the frozen weight
};

} // namespace gynseg
