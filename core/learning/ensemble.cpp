#include "core/learning/ensemble.h"

#include "core/learning/gpu_layers.h"
#include "core/learning/gpu_streams.h"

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

std::int64_t Ensemble::batchSize(const at::Tensor& images) const
{
    const std::int64_t batch = m_networks.front()->predictionBatch(images, m_device);
    return m_device.place.is_cuda() ? std::min(batch, m_largestGpuBatch) : batch;
}

Tensors Ensemble::predictBatch(const at::Tensor& images) const
{
    const c10::InferenceMode inference;
    at::Tensor views = interleaveOnGpu(images, m_mirror, m_device.precision);
    if (!views.defined()) {
        views = images.to(m_device.precision).contiguous(at::MemoryFormat::ChannelsLast);
        if (m_mirror)
            views = at::cat({views, views.flip(3)});
    }
    std::vector<at::Tensor> probabilities(m_networks.size());
    const auto predictFold = [&](std::size_t fold) {
        const at::Tensor seen = m_networks[fold]->forward(views).sigmoid_().squeeze(1);
        const auto halves = seen.chunk(2);
        probabilities[fold] = m_mirror ? halves[1].flip(2).lerp_(halves[0], 0.5) : seen;
    };
    // Side by side, each fold needs memory of its own.
    if (2 * images.size(0) <= m_networks.front()->predictionBatch(images, m_device)) {
        runSideBySide(m_device.place, m_networks.size(), predictFold);
    } else {
        for (std::size_t fold = 0; fold < m_networks.size(); ++fold)
            predictFold(fold);
    }
    return combineFolds(probabilities, m_vote);
}

std::vector<Tensors> Ensemble::predictOnGpu(const at::Tensor& images)
{
    const std::int64_t batch = batchSize(images);
    std::vector<Tensors> results;
    for (const at::Tensor& part : images.split(batch)) {
        // A few unused slices keep the shapes few, each of which is planned and recorded anew.
        std::vector<std::int64_t> shape = part.sizes().vec();
        shape.front() = std::min(batch, (shape.front() + 7) / 8 * 8);
        Pass& pass = m_passes[shape];
        if (!pass.step) {
            pass.images = at::zeros(shape, part.options().device(m_device.place));
            pass.step = std::make_unique<ReplayedStep>(
                m_device.place, true, [this, &pass] { pass.maps = predictBatch(pass.images); });
        }
        pass.images.narrow(0, 0, part.size(0)).copy_(part);
        pass.step->run();
        Tensors& maps = results.emplace_back();
        for (const auto& [name, map] : pass.maps) {
            const at::Tensor used = map.narrow(0, 0, part.size(0));
            maps[name] =
                at::empty(used.sizes(), at::dtype(at::kByte).pinned_memory(true)).copy_(used);
        }
    }
    return results;
}

std::vector<Tensors> Ensemble::predictOnCpu(const at::Tensor& images) const
{
    // Small slices go to a thread each, which then waits for no other and keeps them in its cache.
    const std::int64_t threads = at::get_num_threads();
    const std::int64_t batch = std::min(batchSize(images), images.size(0));
    const bool apart = images.size(0) >= threads && 2 * batch >= threads;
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
    return results;
}

Tensors Ensemble::predict(const at::Tensor& images)
{
    std::vector<Tensors> results;
    while (results.empty()) {
        try {
            results = m_device.place.is_cuda() ? predictOnGpu(images) : predictOnCpu(images.cpu());
        } catch (const c10::Error& error) {
            if (!m_device.place.is_cuda() || !isOutOfMemory(error) || batchSize(images) == 1)
                throw;
            m_passes.clear();
            m_largestGpuBatch = batchSize(images) / 2;
        }
    }
    if (results.size() == 1)
        return results.front();
    Tensors maps;
    for (const auto& [name, first] : results.front()) {
        std::vector<at::Tensor> all;
        for (const Tensors& result : results)
            all.push_back(result.at(name));
        maps[name] = at::cat(all);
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
