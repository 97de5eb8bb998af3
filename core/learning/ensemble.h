#pragma once

#include "core/learning/network.h"
#include "core/learning/replayed_step.h"
#include "core/learning/tensor_files.h"
#include "core/protocol/job_folder.h"

namespace gynseg {

/// The folds of a model, predicting together.
class Ensemble {
public:
    /// Freezes the networks. If the recipe mirrors, each also sees every slice mirrored.
    Ensemble(std::vector<std::shared_ptr<Network>> networks, const Recipe& recipe,
             const Device& device);
    Ensemble(const Ensemble&) = delete;
    Ensemble& operator=(const Ensemble&) = delete;

    /// The maps of a job folder's prediction file, on the CPU, for [slices, channels, height,
    /// width] on any device. If a GPU runs out of memory, it goes on with smaller batches.
    Tensors predict(const at::Tensor& images);
    std::int64_t batchSize(const at::Tensor& images) const;

private:
    /// The pass of a GPU over batches of one shape.
    struct Pass {
        at::Tensor images;
        Tensors maps;
        std::unique_ptr<ReplayedStep> step;
    };

    std::vector<Tensors> predictOnCpu(const at::Tensor& images) const;
    std::vector<Tensors> predictOnGpu(const at::Tensor& images);
    Tensors predictBatch(const at::Tensor& images) const;

    std::vector<std::shared_ptr<Network>> m_networks;
    bool m_mirror;
    bool m_vote;
    Device m_device;
    std::int64_t m_largestGpuBatch = 32;
    std::map<std::vector<std::int64_t>, Pass> m_passes;
};

/// The maps of a prediction file from each fold's probabilities.
Tensors combineFolds(const std::vector<at::Tensor>& probabilities, bool vote);

/// The folds whose weights are in the folder.
std::vector<std::shared_ptr<Network>> loadNetworks(const JobFolder& folder, const JobSpec& spec);

} // namespace gynseg
