#pragma once

#include "core/learning/network.h"
#include "core/learning/tensor_files.h"
#include "core/protocol/job_folder.h"

namespace gynseg {

/// The folds of a model, predicting together.
class Ensemble {
public:
    /// Freezes the networks. If the recipe mirrors, each also sees every slice mirrored.
    Ensemble(std::vector<std::shared_ptr<Network>> networks, const Recipe& recipe,
             const Device& device);

    /// The maps of a job folder's prediction file, on the CPU, for [slices, channels, height,
    /// width].
    Tensors predict(const at::Tensor& images) const;
    std::int64_t batchSize(const at::Tensor& images) const
    {
        return m_networks.front()->predictionBatch(images, m_device);
    }

private:
    Tensors predictBatch(const at::Tensor& images) const;

    std::vector<std::shared_ptr<Network>> m_networks;
    bool m_mirror;
    bool m_vote;
    Device m_device;
};

/// The maps of a prediction file from each fold's probabilities.
Tensors combineFolds(const std::vector<at::Tensor>& probabilities, bool vote);

/// The folds whose weights are in the folder.
std::vector<std::shared_ptr<Network>> loadNetworks(const JobFolder& folder, const JobSpec& spec);

} // namespace gynseg
