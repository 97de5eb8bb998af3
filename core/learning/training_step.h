#pragma once

#include "core/learning/optimiser.h"
#include "core/learning/replayed_step.h"
#include "core/learning/slice_bank.h"
#include "core/learning/unet.h"

namespace gynseg {

/// One whole step: gathering a batch, augmentation, forward, backward and the weight update.
class TrainingStep {
public:
    /// The network and the bank are on `device` already, and outlive the step.
    TrainingStep(UNet& network, const SliceBank& bank, const Recipe& recipe, const Device& device);

    /// Does not wait for a GPU. `schedule` multiplies the recipe's learning rates.
    void run(const at::Tensor& slices, double schedule);
    /// The mean loss since the last call. Waits for the device.
    double takeMeanLoss();

private:
    void work();
    std::vector<at::Tensor> gradientsOf(const at::Tensor& loss);

    UNet& m_network;
    const SliceBank& m_bank;
    Recipe m_recipe;
    Device m_device;
    Optimiser m_optimiser;
    at::Tensor m_slices, m_schedule, m_lossSum;
    at::Tensor m_lossScale, m_soundSteps; ///< for fp16 only
    int m_lossCount = 0;
    ReplayedStep m_replay;
};

} // namespace gynseg
