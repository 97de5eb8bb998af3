#include "core/learning/checkpoint.h"

#include <ATen/ATen.h>
#include <nlohmann/json.hpp>

namespace gynseg {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Checkpoint::Numbers, steps, seconds, progress, validationSeconds,
                                   closingSteps, closingLoss, best.steps, best.loss, best.dice,
                                   best.boxDice)

std::optional<Checkpoint> Checkpoint::load(const std::filesystem::path& path)
{
    if (!exists(path))
        return std::nullopt;
    Checkpoint checkpoint;
    for (const auto& [name, tensor] : loadTensors(path)) {
        const auto* bytes = static_cast<const std::uint8_t*>(tensor.const_data_ptr());
        if (name == "numbers")
            checkpoint.numbers = nlohmann::json::from_msgpack(bytes, bytes + tensor.nbytes());
        else if (name == "random")
            checkpoint.random = tensor;
        else
            (name.starts_with("best/") ? checkpoint.bestWeights
                                       : checkpoint.state)[name.substr(name.find('/') + 1)] =
                tensor;
    }
    return checkpoint;
}

void Checkpoint::save(const std::filesystem::path& path) const
{
    Tensors all{{"numbers", at::tensor(nlohmann::json::to_msgpack(numbers))}, {"random", random}};
    for (const auto& [name, tensor] : state)
        all["now/" + name] = tensor;
    for (const auto& [name, tensor] : bestWeights)
        all["best/" + name] = tensor;
    saveDurably(path, all);
}

void Checkpoint::restore(const Tensors& into, const Device& device) const
{
    // A cluster may go on with another kind of device, which has no loss scale, or has one.
    for (const auto& [name, tensor] : into) {
        if (const auto found = state.find(name); found != state.end())
            tensor.copy_(found->second);
    }
    at::Generator generator = at::globalContext().defaultGenerator(device.place);
    if (random.numel() == generator.get_state().numel())
        generator.set_state(random.clone());
}

at::Tensor randomStateOf(const Device& device)
{
    at::Generator generator = at::globalContext().defaultGenerator(device.place);
    return generator.get_state();
}

} // namespace gynseg
