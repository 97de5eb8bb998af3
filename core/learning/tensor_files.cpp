#include "core/learning/tensor_files.h"

#include "core/protocol/safetensors.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

namespace gynseg {
namespace {

const std::map<std::string, c10::ScalarType>& typesByName()
{
    static const std::map<std::string, c10::ScalarType> types{{"U8", at::kByte},
                                                              {"I64", at::kLong},
                                                              {"F16", at::kHalf},
                                                              {"BF16", at::kBFloat16},
                                                              {"F32", at::kFloat}};
    return types;
}

} // namespace

Tensors loadTensors(const std::filesystem::path& path)
{
    Tensors tensors;
    for (auto& [name, raw] : readSafetensors(path)) {
        const auto bytes = std::make_shared<std::vector<std::uint8_t>>(std::move(raw.bytes));
        tensors[name] = at::from_blob(
            bytes->data(), raw.shape, [bytes](void*) {}, at::dtype(typesByName().at(raw.type)));
    }
    return tensors;
}

void saveTensors(const std::filesystem::path& path, const Tensors& tensors)
{
    RawTensors raw;
    for (const auto& [name, tensor] : tensors) {
        const at::Tensor plain = tensor.detach().cpu().contiguous();
        const auto type = std::ranges::find_if(
            typesByName(), [&](const auto& entry) { return entry.second == plain.scalar_type(); });
        const auto* bytes = static_cast<const std::uint8_t*>(plain.const_data_ptr());
        raw[name] = {type->first, plain.sizes().vec(), {bytes, bytes + plain.nbytes()}};
    }
    writeSafetensors(path, raw);
}

void saveDurably(const std::filesystem::path& path, const Tensors& tensors)
{
    const std::filesystem::path partial = std::filesystem::path(path) += ".partial";
    saveTensors(partial, tensors);
    const int file = open(partial.c_str(), O_WRONLY);
    const bool synced = fsync(file) == 0;
    close(file);
    if (!synced)
        throw std::runtime_error("cannot write '" + path.string() +
                                 "'. Check the free disk space.");
    std::filesystem::rename(partial, path);
}

Tensors weightsOf(const torch::nn::Module& network)
{
    Tensors weights;
    for (const auto& group : {network.named_parameters(), network.named_buffers()}) {
        for (const auto& entry : group)
            weights[entry.key()] = entry.value().detach();
    }
    return weights;
}

void loadWeights(torch::nn::Module& network, const std::filesystem::path& path)
{
    const Tensors stored = loadTensors(path);
    for (const auto& [name, weight] : weightsOf(network)) {
        const auto found = stored.find(name);
        if (found == stored.end() || found->second.sizes() != weight.sizes()) {
            throw std::runtime_error("the model's weights do not fit its network at '" + name +
                                     "'. Train the model again.");
        }
        weight.copy_(found->second);
    }
}

} // namespace gynseg
