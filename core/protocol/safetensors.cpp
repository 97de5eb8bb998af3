#include "core/protocol/safetensors.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <fstream>

namespace gynseg {
namespace {

static_assert(std::endian::native == std::endian::little);

bool fillsShape(const RawTensor& tensor)
{
    static const std::map<std::string, double> widths{
        {"U8", 1}, {"F16", 2}, {"F32", 4}, {"I64", 8}};
    const auto width = widths.find(tensor.type);
    if (width == widths.end())
        return false;
    double bytes = width->second; // a double cannot wrap around
    for (const std::int64_t extent : tensor.shape)
        bytes *= static_cast<double>(std::max<std::int64_t>(extent, 0));
    return bytes == static_cast<double>(tensor.bytes.size());
}

} // namespace

void writeSafetensors(const std::filesystem::path& path, const RawTensors& tensors)
{
    nlohmann::json header = nlohmann::json::object();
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

RawTensors readSafetensors(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    const auto require = [&](bool sound) {
        if (!sound || !file) {
            throw std::runtime_error("'" + path.string() +
                                     "' is missing or damaged. Run 'gynseg verify' on the study.");
        }
    };
    std::uint64_t length = 0;
    file.read(reinterpret_cast<char*>(&length), sizeof length);
    require(true);
    const std::uint64_t available = std::filesystem::file_size(path) - sizeof length;
    require(length <= available);
    std::string text(length, '\0');
    file.read(text.data(), std::ssize(text));
    const auto header = nlohmann::json::parse(text, nullptr, false);
    require(header.is_object());

    RawTensors tensors;
    for (const auto& [name, entry] : header.items()) {
        if (name == "__metadata__")
            continue;
        const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
        require(begin <= end && end <= available - length);
        RawTensor tensor{entry.at("dtype"), entry.at("shape"),
                         std::vector<std::uint8_t>(end - begin)};
        file.seekg(static_cast<std::streamoff>(sizeof length + length + begin));
        file.read(reinterpret_cast<char*>(tensor.bytes.data()), std::ssize(tensor.bytes));
        require(fillsShape(tensor));
        tensors.emplace(name, std::move(tensor));
    }
    return tensors;
}

} // namespace gynseg
