#pragma once

#include "core/learning/device.h"
#include "core/learning/tensor_files.h"
#include "core/protocol/job_folder.h"

namespace gynseg {

/// Where a fold's training stands between two steps.
struct Checkpoint {
    struct Numbers {
        int steps = 0;
        double seconds = 0;
        double progress = 0;
        double validationSeconds = 0;
        int closingSteps = 0; ///< and their summed loss
        double closingLoss = 0;
        FoldResult best;
    };

    Numbers numbers;
    Tensors state; ///< of the TrainingStep
    Tensors bestWeights;
    at::Tensor random; ///< the device's generator

    /// Empty if there is none.
    static std::optional<Checkpoint> load(const std::filesystem::path& path);
    void save(const std::filesystem::path& path) const;
    /// Puts the state back, and the generator if it was saved from such a device.
    void restore(const Tensors& into, const Device& device) const;
};

at::Tensor randomStateOf(const Device& device);

} // namespace gynseg
