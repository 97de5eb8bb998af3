#include "core/learning/ensemble.h"

#include <ATen/ATen.h>

namespace gynseg {

Ensemble::Ensemble(std::vector<std::shared_ptr<UNet>> networks, bool mirror, const Device& device)
    : m_networks(std::move(networks)), m_mirror(mirror), m_device(device)
{
    for (const auto& network : m_networks) {
        network->moveTo(device);
        network->freeze(device.precision);
    }
}

std::int64_t Ensemble::batchSize(const at::Tensor& images) const
{
    const std::int64_t pixels = m_device.place.is_cuda() ? 1 << 23 : 1 << 18;
    return std::max<std::int64_t>(1, pixels / (images.size(2) * images.size(3)));
}

at::Tensor Ensemble::predict(const at::Tensor& images) const
{
    const c10::InferenceMode inference;
    std::vector<at::Tensor> parts;
    for (const at::Tensor& part : images.split(batchSize(images))) {
        at::Tensor views = part.to(m_device.place).to(m_device.precision);
        if (m_mirror)
            views = at::cat({views, views.flip(3)});
        views = views.contiguous(at::MemoryFormat::ChannelsLast);
        at::Tensor sum;
        for (const auto& network : m_networks) {
            const at::Tensor probabilities = network->forward(views).sigmoid_();
            sum = sum.defined() ? sum.add_(probabilities) : probabilities;
        }
        if (m_mirror) {
            const auto halves = sum.chunk(2);
            sum = halves[0] + halves[1].flip(3);
        }
        const auto votes = static_cast<double>(m_networks.size() * (m_mirror ? 2 : 1));
        parts.push_back(sum.squeeze(1).mul_(255 / votes).round_().to(at::kByte));
    }
    return at::cat(parts).cpu();
}

} // namespace gynseg
