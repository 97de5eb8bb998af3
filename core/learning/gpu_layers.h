#pragma once

#include "core/learning/cpu_layers.h"

namespace gynseg {

/// Whether the functions here take maps of this precision and channel count.
bool gpuLayersTake(c10::Device place, c10::ScalarType precision, std::int64_t channels);
bool gpuLayersTake(const at::Tensor& maps);

/// As normaliseOnCpu. `bias`, if defined, counts as added to the values.
at::Tensor normaliseOnGpu(const at::Tensor& values, const at::Tensor& bias, const Norm& norm,
                          const at::Tensor& shortcut, float slope);

/// The bias, the shortcut if it is defined, and the activation. It overwrites the values, and has
/// no gradient.
at::Tensor finishOnGpu(const at::Tensor& values, const at::Tensor& bias, const at::Tensor& shortcut,
                       float slope);

/// `fine` plus `coarse`, which has half its height and width.
at::Tensor addDoubledOnGpu(const at::Tensor& coarse, const at::Tensor& fine);

/// fp32 [batch, height, width]: each pixel's channels, weighted and summed, plus the bias.
at::Tensor projectOnGpu(const at::Tensor& values, const at::Tensor& weight, const at::Tensor& bias);

/// Channels-last and not yet filled, with the channels rounded up to what tensor cores read.
at::Tensor newGpuInput(at::IntArrayRef shape, c10::Device place, c10::ScalarType precision);

/// fp16 images as such input, followed by their mirror images if asked. Undefined where the kernels
/// do not suit them.
at::Tensor interleaveOnGpu(const at::Tensor& images, bool mirror, c10::ScalarType precision);

} // namespace gynseg
