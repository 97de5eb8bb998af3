#include "core/protocol/safetensors.h"

#include <nlohmann/json.hpp>

#include <array>
#include <bit>
#include <fstream>

namespace gynseg {
namespace {

static_assert(std::endian::native == std::endian::little);

bool fillsShape(const SafetensorsFile::Entry& tensor)
{
    static const std::map<std::string, double> widths{
        {"U8", 1}, {"F16", 2}, {"BF16", 2}, {"F32", 4}, {"I64", 8}};
    const auto width = widths.find(tensor.type);
    if (width == widths.end())
        return false;
    double bytes = width->second; // a double cannot wrap around
    for (const std::int64_t extent : tensor.shape)
        bytes *= extent < 0 ? NAN : static_cast<double>(extent);
    return bytes == static_cast<double>(tensor.bytes);
}

} // namespace

void writeSafetensors(const std::filesystem::path& path, const RawTensors& tensors,
                      const std::map<std::string, std::string>& metadata)
{
    nlohmann::json header = nlohmann::json::object();
    if (!metadata.empty())
        header["__metadata__"] = metadata;
    std::size_t offset = 0;
    for (const auto& [name, tensor] : tensors) {
        header[name] = {{"dtype", tensor.type},
                        {"shape", tensor.shape},
                        {"data_offsets", {offset, offset + tensor.bytes.size()}}};
        offset += tensor.bytes.size();
    }
    const std::string text = header.dump();
    const std::uint64_t length = text.size();

    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(&length), sizeof length);
    file << text;
    for (const auto& [name, tensor] : tensors)
        file.write(reinterpret_cast<const char*>(tensor.bytes.data()), std::ssize(tensor.bytes));
    if (!file.flush())
        throw std::runtime_error("cannot write '" + path.string() +
                                 "'. Check the free disk space.");
}

SafetensorsFile::SafetensorsFile(std::filesystem::path path) : m_path(std::move(path))
{
    std::uint64_t length = 0;
    readBytes(0, sizeof length, &length);
    const std::uint64_t available = std::filesystem::file_size(m_path) - sizeof length;
    require(length <= std::min<std::uint64_t>(available, 32 << 20));
    std::string text(length, '\0');
    readBytes(sizeof length, length, text.data());
    try {
        const auto header = nlohmann::json::parse(text, [&](int depth, auto, auto&) {
            require(depth < 4);
            return true;
        });
        require(header.is_object());
        std::uint64_t claimed = 0;
        for (const auto& [name, json] : header.items()) {
            if (name == "__metadata__") {
                m_metadata = json;
                continue;
            }
            const auto [begin, end] = json.at("data_offsets").get<std::array<std::uint64_t, 2>>();
            const Entry entry{json.at("dtype"), json.at("shape"), sizeof length + length + begin,
                              end - begin};
            // Tensors that overlap could make a small file fill the memory.
            require(begin <= end && end <= available - length && fillsShape(entry) &&
                    (claimed += entry.bytes) <= available);
            m_entries.emplace(name, entry);
        }
    } catch (const nlohmann::json::exception&) {
        require(false);
    }
}

RawTensor SafetensorsFile::read(const std::string& name) const
{
    const Entry& entry = m_entries.at(name);
    RawTensor tensor{entry.type, entry.shape, std::vector<std::uint8_t>(entry.bytes)};
    readBytes(entry.offset, entry.bytes, tensor.bytes.data());
    return tensor;
}

void SafetensorsFile::readRows(const std::string& name, std::int64_t first, std::int64_t count,
                               void* destination) const
{
    const Entry& entry = m_entries.at(name);
    require(first + count <= entry.shape.at(0));
    const std::uint64_t row = entry.bytes / std::max<std::int64_t>(entry.shape.front(), 1);
    readBytes(entry.offset + first * row, count * row, destination);
}

void SafetensorsFile::require(bool sound) const
{
    if (!sound) {
        throw std::runtime_error("'" + m_path.string() +
                                 "' is missing or damaged. Run 'gynseg verify' on the study.");
    }
}

void SafetensorsFile::readBytes(std::uint64_t offset, std::uint64_t count, void* destination) const
{
    std::ifstream file(m_path, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(static_cast<char*>(destination), static_cast<std::streamsize>(count));
    require(!file.fail());
}

RawTensors readSafetensors(const std::filesystem::path& path)
{
    const SafetensorsFile file(path);
    RawTensors tensors;
    for (const auto& [name, entry] : file.entries())
        tensors.emplace(name, file.read(name));
    return tensors;
}

} // namespace gynseg
