#include "core/learning/conv_unit.h"

#include "core/learning/cpu_layers.h"
#include "core/learning/gpu_layers.h"

#include <ATen/ATen.h>
#include <ATen/autocast_mode.h>

namespace gynseg {
namespace {

constexpr double normEpsilon = 1e-5;
constexpr double normMomentum = 0.1;
constexpr double leak = 0.01;

/// oneDNN copies the weights into its own layout at each pass, which costs more than the
/// arithmetic where many filters meet few pixels. A matrix product reads them where they are.
bool suitsMatrixProduct(const at::Tensor& input)
{
    return input.is_cpu() && input.size(1) >= 256 &&
           input.size(0) * input.size(2) * input.size(3) <= input.size(1) / 3;
}

at::Tensor convolveByMatrixProduct(const at::Tensor& input, const at::Tensor& weight,
                                   const at::Tensor& bias, int dilation)
{
    const at::Tensor padded = at::constant_pad_nd(input.permute({0, 2, 3, 1}),
                                                  {0, 0, dilation, dilation, dilation, dilation});
    std::vector<at::Tensor> taps;
    taps.reserve(9);
    for (int tap = 0; tap < 9; ++tap) {
        taps.push_back(padded.narrow(1, tap / 3 * dilation, input.size(2))
                           .narrow(2, tap % 3 * dilation, input.size(3)));
    }
    return at::linear(at::cat(taps, 3), weight.permute({0, 2, 3, 1}).flatten(1), bias)
        .permute({0, 3, 1, 2});
}

} // namespace

ConvUnit::ConvUnit(const ConvOptions& options) : m_options(options)
{
    const int kernel = options.kernel;
    const auto [rows, columns] = options.transposed ? std::pair(options.inputs, options.outputs)
                                                    : std::pair(options.outputs, options.inputs);
    const double spread = options.spread / std::sqrt(columns * kernel * kernel);
    m_weight = register_parameter("weight", at::randn({rows, columns, kernel, kernel}) * spread);
    if (options.bias)
        m_bias = register_parameter("bias", at::zeros(options.outputs));
    if (!options.norm)
        return;
    m_scale = register_parameter("scale", at::ones(options.outputs));
    m_offset = register_parameter("offset", at::zeros(options.outputs));
    m_mean = register_buffer("mean", at::zeros(options.outputs));
    m_variance = register_buffer("variance", at::ones(options.outputs));
}

at::Tensor ConvUnit::convolve(const at::Tensor& input, const at::Tensor& weight,
                              const at::Tensor& bias) const
{
    const int kernel = m_options.kernel;
    const int stride = m_options.stride;
    if (m_options.transposed)
        return at::conv_transpose2d(input, weight, bias, stride, (kernel - 1) / 2, kernel % 2);
    // A GPU's input may end in channels of zeros.
    if (const std::int64_t zeros = input.size(1) - weight.size(1);
        zeros > 0 && gpuLayersTake(input))
        return convolve(input, at::constant_pad_nd(weight, {0, 0, 0, 0, 0, zeros}), bias);
    if (m_options.dilation == 1) {
        if (at::Tensor output = convolveOnCpu(input, weight, bias, stride); output.defined())
            return output;
    }
    if (kernel == 3 && stride == 1 && suitsMatrixProduct(input))
        return convolveByMatrixProduct(input, weight, bias, m_options.dilation);
    return at::conv2d(input, weight, bias, stride, kernel / 2 * m_options.dilation,
                      m_options.dilation);
}

float ConvUnit::slope() const
{
    return m_options.activation == Activation::None   ? 1
           : m_options.activation == Activation::Relu ? 0
                                                      : float(leak);
}

at::Tensor ConvUnit::activate(at::Tensor output, const at::Tensor& shortcut) const
{
    if (shortcut.defined())
        output.add_(shortcut);
    if (m_options.activation == Activation::Relu)
        output.relu_();
    else if (m_options.activation == Activation::LeakyRelu)
        at::leaky_relu_(output, leak);
    return output;
}

at::Tensor ConvUnit::normalisedConvolution(const at::Tensor& input, const at::Tensor& shortcut,
                                           bool learning) const
{
    const Norm norm{m_scale, m_offset, m_mean, m_variance, m_held ? 0 : normMomentum, normEpsilon};
    const c10::DeviceType type = input.device().type();
    if (learning && at::autocast::is_autocast_enabled(type) &&
        gpuLayersTake(input.device(), at::autocast::get_autocast_dtype(type), m_options.outputs))
        return normaliseOnGpu(convolve(input, m_weight, {}), m_bias, norm, shortcut, slope());
    const at::Tensor values = convolve(input, m_weight, m_bias);
    if (at::Tensor fused =
            learning ? normaliseOnCpu(values, norm, shortcut, slope()) : at::Tensor();
        fused.defined())
        return fused;
    return activate(at::batch_norm(values, m_scale, m_offset, m_mean, m_variance, learning,
                                   norm.momentum, norm.epsilon, true),
                    shortcut);
}

at::Tensor ConvUnit::forward(const at::Tensor& input, const at::Tensor& shortcut)
{
    if (m_packed)
        return (*m_packed)(input, m_frozenBias, shortcut, slope());
    if (m_frozenWeight.defined()) {
        if (gpuLayersTake(input.device(), input.scalar_type(), m_options.outputs))
            return finishOnGpu(convolve(input, m_frozenWeight, {}), m_frozenBias, shortcut,
                               slope());
        return activate(convolve(input, m_frozenWeight, m_frozenBias), shortcut);
    }
    const bool learning = is_training() && !m_fixed;
    at::Tensor output = m_options.norm ? normalisedConvolution(input, shortcut, learning)
                                       : activate(convolve(input, m_weight, m_bias), shortcut);
    if (learning && m_options.dropout > 0)
        return std::get<0>(at::native_dropout(output, m_options.dropout, true));
    return output;
}

void ConvUnit::freeze(c10::ScalarType precision)
{
    const at::NoGradGuard noGradients;
    at::Tensor weight = m_weight.detach();
    at::Tensor bias =
        m_bias.defined() ? m_bias.detach() : at::zeros(m_options.outputs, weight.options());
    if (m_options.norm) {
        const at::Tensor gain = m_scale * (m_variance + normEpsilon).rsqrt();
        weight =
            weight * (m_options.transposed ? gain.view({1, -1, 1, 1}) : gain.view({-1, 1, 1, 1}));
        bias = m_offset + (bias - m_mean) * gain;
    }
    m_frozenWeight = weight.to(precision);
    m_frozenBias = bias.to(precision);
    if (!m_options.transposed && m_options.dilation == 1 && CpuConvolution::suits(m_frozenWeight))
        m_packed.emplace(std::exchange(m_frozenWeight, {}), m_options.stride);
}

void ConvUnit::fix()
{
    m_fixed = true;
    for (const at::Tensor& parameter : parameters())
        parameter.set_requires_grad(false);
}

} // namespace gynseg
