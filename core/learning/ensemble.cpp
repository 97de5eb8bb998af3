#include "core/learning/ensemble.h"

#include <ATen/ATen.h>
#include <ATen/Parallel.h>

namespace gynseg {

Tensors combineFolds(const std::vector<at::Tensor>& probabilities, bool vote)
{
    const auto asBytes = [](const at::Tensor& shares) {
        return (shares * 255).round_().to(at::kByte);
    };
    const at::Tensor all = at::stack(probabilities);
    Tensors maps{{"probability", asBytes(all.mean(0))}};
    if (probabilities.size() == 1)
        return maps;
    const at::Tensor bytes = asBytes(all);
    maps["votes"] = (bytes > 127).sum(0, false, at::kByte);
    if (vote) {
        // More than half of the folds are above one half exactly where the lower median is. Unlike
        // the count, it can be interpolated onto a finer grid.
        std::vector<at::Tensor> sorted = bytes.unbind();
        const std::size_t middle = (sorted.size() - 1) / 2;
        for (std::size_t low = 0; low <= middle; ++low) {
            for (std::size_t high = low + 1; high < sorted.size(); ++high)
                sorted[high] =
                    at::maximum(sorted[high],
                                std::exchange(sorted[low], at::minimum(sorted[low], sorted[high])));
        }
        maps["majority"] = sorted[middle];
    }
    return maps;
}

Ensemble::Ensemble(std::vector<std::shared_ptr<Network>> networks, const Recipe& recipe,
                   const Device& device)
    : m_networks(std::move(networks)), m_mirror(recipe.mirror), m_vote(recipe.vote),
      m_device(device)
{
    for (const auto& network : m_networks) {
        network->moveTo(device);
        network->freeze(device.precision);
    }
}

Tensors Ensemble::predictBatch(const at::Tensor& images) const
{
    const c10::InferenceMode inference;
    at::Tensor views =
        images.to(m_device.place).to(m_device.precision).contiguous(at::MemoryFormat::ChannelsLast);
    if (m_mirror)
        views = at::cat({views, views.flip(3)});
    std::vector<at::Tensor> probabilities;
    for (const auto& network : m_networks) {
        const at::Tensor seen = network->forward(views).sigmoid_().squeeze(1);
        const auto halves = seen.chunk(2);
        probabilities.push_back(m_mirror ? halves[1].flip(2).lerp_(halves[0], 0.5) : seen);
    }
    return combineFolds(probabilities, m_vote);
}

Tensors Ensemble::predict(const at::Tensor& images) const
{
    // Small slices go to a thread each, which then waits for no other and keeps them in its cache.
    const std::int64_t threads = at::get_num_threads();
    const std::int64_t batch = std::min(batchSize(images), images.size(0));
    const bool apart = m_device.place.is_cpu() && images.size(0) >= threads && 2 * batch >= threads;
    const std::int64_t rounds = (images.size(0) + batch - 1) / batch;
    const std::vector<at::Tensor> parts =
        apart ? images.tensor_split(std::min(rounds * threads, images.size(0)))
              : images.split(batch);
    std::vector<Tensors> results(parts.size());
    at::parallel_for(0, std::ssize(parts), apart ? 1 : std::ssize(parts),
                     [&](std::int64_t first, std::int64_t end) {
                         for (std::int64_t i = first; i < end; ++i)
                             results[i] = predictBatch(parts[i]);
                     });
    Tensors maps;
    for (const auto& [name, first] : results.front()) {
        std::vector<at::Tensor> all;
        for (const Tensors& result : results)
            all.push_back(result.at(name));
        maps[name] = at::cat(all).cpu();
    }
    return maps;
}

std::vector<std::shared_ptr<Network>> loadNetworks(const JobFolder& folder, const JobSpec& spec)
{
    std::vector<std::shared_ptr<Network>> networks;
    for (int fold = 0; fold < spec.folds; ++fold) {
        networks.push_back(makeNetwork(spec.channels, spec.recipe));
        loadWeights(*networks.back(), folder.weightsFile(fold));
    }
    return networks;
}

} // namespace gynseg
