#pragma once

#include "core/learning/gradients.h"
#include "core/learning/optimiser.h"
#include "core/learning/replayed_step.h"
#include "core/learning/tensor_files.h"

#include <c10/core/Event.h>

#include <optional>

namespace gynseg {

/// One whole step: augmentation, forward, backward and the weight update.
class TrainingStep {
public:
    /// The network is on `device` already, and outlives the step.
    TrainingStep(Network& network, const Recipe& recipe, const Device& device,
                 std::int64_t leastParts = 1);

    /// `stored` has the form of the case files, and the same shape at each call. On a GPU it waits
    /// only for the step before. `schedule` multiplies the recipe's learning rates.
    void run(const Batch& stored, double schedule);
    /// The mean loss since the last call. Waits for the device.
    double takeMeanLoss();
    /// All that steps change, but the random generator, by name. They share memory with the step.
    Tensors state() const;

private:
    void work();
    void unscale(std::vector<at::Tensor>& gradients);

    Network& m_network;
    Recipe m_recipe;
    Device m_device;
    Optimiser m_optimiser;
    Batch m_input; ///< on the device
    std::int64_t m_parts;
    at::Tensor m_schedule, m_lossSum;
    at::Tensor m_lossScale, m_soundSteps; ///< for fp16 only
    int m_lossCount = 0;
    c10::Event m_lastStep{m_device.place.type()}, m_stepBefore{m_device.place.type()};
    std::optional<ReplayedStep> m_replay; ///< from the first batch on
};

} // namespace gynseg
