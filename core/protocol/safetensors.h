#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace gynseg {

struct RawTensor {
    std::string type; ///< "U8", "I64", "F16", "BF16" or "F32"
    std::vector<std::int64_t> shape;
    std::vector<std::uint8_t> bytes; ///< row-major, little-endian
};

using RawTensors = std::map<std::string, RawTensor>;

/// Throws std::runtime_error if the file cannot be written whole.
void writeSafetensors(const std::filesystem::path& path, const RawTensors& tensors,
                      const std::map<std::string, std::string>& metadata = {});

/// A file that is read in parts. It is open only during a call, so any thread may read.
class SafetensorsFile {
public:
    struct Entry {
        std::string type;
        std::vector<std::int64_t> shape;
        std::uint64_t offset = 0; ///< in the file
        std::uint64_t bytes = 0;
    };

    /// Reads the header. Throws std::runtime_error if the file is missing, cut short or
    /// inconsistent.
    explicit SafetensorsFile(std::filesystem::path path);

    const std::map<std::string, Entry>& entries() const { return m_entries; }
    const std::map<std::string, std::string>& metadata() const { return m_metadata; }
    RawTensor read(const std::string& name) const;
    /// Copies `count` steps along the tensor's first axis.
    void readRows(const std::string& name, std::int64_t first, std::int64_t count,
                  void* destination) const;

private:
    void require(bool sound) const;
    void readBytes(std::uint64_t offset, std::uint64_t count, void* destination) const;

    std::filesystem::path m_path;
    std::map<std::string, Entry> m_entries;
    std::map<std::string, std::string> m_metadata;
};

/// Throws std::runtime_error if the file is missing, cut short or inconsistent.
RawTensors readSafetensors(const std::filesystem::path& path);

} // namespace gynseg
