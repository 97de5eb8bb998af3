#include "core/learning/training_step.h"

#include "core/learning/prompts.h"

#include <ATen/ATen.h>
#include <c10/core/impl/VirtualGuardImpl.h>

namespace gynseg {

TrainingStep::TrainingStep(Network& network, const Recipe& recipe, const Device& device,
                           std::int64_t leastParts)
    : m_network(network), m_recipe(recipe), m_device(device),
      m_optimiser(network.parameters(), recipe, device.precision), m_parts(leastParts),
      m_schedule(at::zeros({}, device.place)), m_lossSum(at::zeros({}, device.place))
{
    if (device.precision == at::kHalf) {
        m_lossScale = at::full({}, 4096.0, device.place);
        m_soundSteps = at::zeros({}, at::device(device.place).dtype(at::kInt));
    }
}

void TrainingStep::run(const Batch& stored, double schedule)
{
    // A recording reads the same memory at every step.
    const auto take = [&](at::Tensor& input, const at::Tensor& source) {
        if (m_device.place.is_cpu() || !source.defined())
            input = source;
        else if (input.defined())
            input.copy_(source, true);
        else
            input = source.to(m_device.place, source.scalar_type(), false, true);
    };
    take(m_input.images, stored.images);
    take(m_input.masks, stored.masks);
    take(m_input.boxes, stored.boxes);
    if (!m_replay) {
        m_parts = std::max(m_parts,
                           microBatchCount(m_network, m_recipe, m_device, stored.images.sizes()));
        // Two passes rewind the random generator, which a recording cannot. Their kernels are too
        // large to gain from one anyway.
        m_replay.emplace(m_device.place, m_parts == 1, [this] { work(); });
    }
    m_schedule.fill_(schedule);
    m_replay->run();
    ++m_lossCount;
    if (m_device.place.is_cuda()) {
        // Otherwise steps pile up on the GPU, where no time limit, pause or cancel stops them.
        std::swap(m_lastStep, m_stepBefore);
        m_lastStep.record(c10::impl::VirtualGuardImpl(at::kCUDA).getStream(m_device.place));
        m_stepBefore.synchronize();
    }
}

double TrainingStep::takeMeanLoss()
{
    const double mean = m_lossSum.item<double>() / std::max(std::exchange(m_lossCount, 0), 1);
    m_lossSum.zero_();
    return mean;
}

Tensors TrainingStep::state() const
{
    std::vector<at::Tensor> unnamed = m_optimiser.state();
    if (m_lossScale.defined())
        unnamed.insert(unnamed.end(), {m_lossScale, m_soundSteps.view({1}).view(at::kByte)});
    Tensors all = weightsOf(m_network);
    for (std::size_t i = 0; i < unnamed.size(); ++i)
        all["optimiser/" + std::to_string(i)] = unnamed[i];
    return all;
}

void TrainingStep::work()
{
    Batch batch = augmentedInput(m_input, m_recipe, m_device.precision);
    if (m_recipe.prompts)
        batch.images = withSimulatedPrompts(m_network, batch, m_device);
    Gradients gradients = gradientsOf(m_network, m_optimiser.parameters(), batch, m_recipe,
                                      m_device, m_parts, m_lossScale);
    if (m_lossScale.defined())
        unscale(gradients.values);
    m_optimiser.step(gradients.values, m_schedule);
    m_lossSum.add_(gradients.loss);
}

void TrainingStep::unscale(std::vector<at::Tensor>& gradients)
{
    // fp16 rounds small gradients to zero unless the loss is scaled up. A step that overflows
    // instead contributes nothing, and lowers the scale.
    at::Tensor overflow = at::zeros_like(m_lossScale);
    at::_amp_foreach_non_finite_check_and_unscale_(gradients, overflow, m_lossScale.reciprocal());
    at::_amp_update_scale_(m_lossScale, m_soundSteps, overflow, 2, 0.5, 500);
    const at::Tensor discard = overflow > 0;
    for (const at::Tensor& gradient : gradients)
        gradient.masked_fill_(discard, 0);
}

} // namespace gynseg
