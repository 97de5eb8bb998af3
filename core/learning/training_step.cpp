#include "core/learning/training_step.h"

#include "core/learning/loss.h"

#include <torch/autograd.h>

namespace gynseg {

TrainingStep::TrainingStep(UNet& network, const SliceBank& bank, const Recipe& recipe,
                           const Device& device)
    : m_network(network), m_bank(bank), m_recipe(recipe), m_device(device),
      m_optimiser(network.parameters(), recipe, device.precision),
      m_slices(at::zeros(recipe.batch, at::device(device.place).dtype(at::kLong))),
      m_schedule(at::zeros({}, device.place)), m_lossSum(at::zeros({}, device.place)),
      m_lossScale(at::full({}, 4096.0, device.place)),
      m_soundSteps(at::zeros({}, at::device(device.place).dtype(at::kInt))),
      m_replay(device.place, [this] { work(); })
{
}

void TrainingStep::run(const at::Tensor& slices, double schedule)
{
    m_slices.copy_(m_device.place.is_cuda() ? slices.pin_memory() : slices, true);
    m_schedule.fill_(schedule);
    m_replay.run();
    ++m_lossCount;
}

double TrainingStep::takeMeanLoss()
{
    const double mean = m_lossSum.item<double>() / std::max(std::exchange(m_lossCount, 0), 1);
    m_lossSum.zero_();
    return mean;
}

void TrainingStep::work()
{
    const Batch batch = augment(m_bank.gather(m_slices), m_recipe);
    at::Tensor logits;
    {
        const MixedPrecision mixed(m_device);
        logits = m_network.forward(batch.images);
    }
    const at::Tensor loss = segmentationLoss(logits, batch.masks);
    m_optimiser.step(gradientsOf(loss), m_schedule);
    m_lossSum.add_(loss.detach());
}

std::vector<at::Tensor> TrainingStep::gradientsOf(const at::Tensor& loss)
{
    if (m_device.precision != at::kHalf)
        return torch::autograd::grad({loss}, m_optimiser.parameters());

    // fp16 rounds small gradients to zero unless the loss is scaled up. A step that overflows
    // instead contributes nothing, and lowers the scale.
    std::vector<at::Tensor> gradients =
        torch::autograd::grad({loss * m_lossScale}, m_optimiser.parameters());
    at::Tensor overflow = at::zeros_like(m_lossScale);
    at::_amp_foreach_non_finite_check_and_unscale_(gradients, overflow, m_lossScale.reciprocal());
    at::_amp_update_scale_(m_lossScale, m_soundSteps, overflow, 2, 0.5, 500);
    const at::Tensor discard = overflow > 0;
    for (const at::Tensor& gradient : gradients)
        gradient.masked_fill_(discard, 0);
    return gradients;
}

} // namespace gynseg
