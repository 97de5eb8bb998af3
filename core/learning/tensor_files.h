#pragma once

#include <torch/nn/module.h>

#include <filesystem>
#include <map>
#include <string>

namespace gynseg {

using Tensors = std::map<std::string, at::Tensor>;

Tensors loadTensors(const std::filesystem::path& path);
void saveTensors(const std::filesystem::path& path, const Tensors& tensors);

/// Whole or absent, also after a power cut.
void saveDurably(const std::filesystem::path& path, const Tensors& tensors);

/// Parameters and buffers, by name. They share memory with the network.
Tensors weightsOf(const torch::nn::Module& network);
/// Throws std::runtime_error if the file was saved from another kind of network.
void loadWeights(torch::nn::Module& network, const std::filesystem::path& path);

} // namespace gynseg
