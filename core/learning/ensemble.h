#pragma once

#include "core/learning/unet.h"

namespace gynseg {

/// The folds of a model, predicting together.
class Ensemble {
public:
    /// Freezes the networks. With `mirror`, each also sees every slice mirrored.
    Ensemble(std::vector<std::shared_ptr<UNet>> networks, bool mirror, const Device& device);

    /// The mean probability [slices, height, width], out of 255 and on the CPU, for
    /// [slices, channels, height, width].
    at::Tensor predict(const at::Tensor& images) const;
    /// How many slices of this size keep the device busy without leaving its caches.
    std::int64_t batchSize(const at::Tensor& images) const;

private:
    std::vector<std::shared_ptr<UNet>> m_networks;
    bool m_mirror;
    Device m_device;
};

} // namespace gynseg
