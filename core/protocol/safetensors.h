#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace gynseg {

struct RawTensor {
    std::string type; ///< "U8", "I64", "F16" or "F32"
    std::vector<std::int64_t> shape;
    std::vector<std::uint8_t> bytes; ///< row-major, little-endian
};

using RawTensors = std::map<std::string, RawTensor>;

/// Throws std::runtime_error if the file cannot be written whole.
void writeSafetensors(const std::filesystem::path& path, const RawTensors& tensors);

/// Throws std::runtime_error if the file is missing, cut short or inconsistent.
RawTensors readSafetensors(const std::filesystem::path& path);

} // namespace gynseg
