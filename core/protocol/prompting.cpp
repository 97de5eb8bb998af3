#include "core/protocol/prompting.h"

#include <nlohmann/json.hpp>

#include <cstring>

namespace gynseg {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stretch, start, length)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FrameArea, across, down)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Click, across, down, inside)

namespace {

using Json = nlohmann::json;

std::string framed(const Json& json)
{
    std::string bytes(sizeof(std::uint64_t), '\0');
    Json::to_msgpack(json, bytes);
    const std::uint64_t length = bytes.size() - sizeof length;
    std::memcpy(bytes.data(), &length, sizeof length);
    return bytes;
}

std::optional<Json> readMessage(const ByteSource& read)
{
    std::uint64_t length = 0;
    const std::string head = read(sizeof length);
    std::memcpy(&length, head.data(), head.size());
    const std::string bytes = read(std::min<std::uint64_t>(length, 1 << 28));
    return length > 0 && bytes.size() == length ? std::optional(Json::from_msgpack(bytes))
                                                : std::nullopt;
}

} // namespace

FrameArea seenAround(const FrameArea& box)
{
    const auto grown = [](const Stretch& side) {
        return Stretch{side.start - side.length * (promptMargin - 1) / 2,
                       side.length * promptMargin};
    };
    return {grown(box.across), grown(box.down)};
}

FrameArea loosened(const FrameArea& box, double share, const std::function<double()>& random)
{
    const auto moved = [&](const Stretch& side) {
        const double start = side.start + side.length * share * (2 * random() - 1);
        return Stretch{start, side.start + side.length * (1 + share * (2 * random() - 1)) - start};
    };
    return {moved(box.across), moved(box.down)};
}

std::string encodeMessage(const PromptRequest& request)
{
    return framed({{"shape", request.image.shape},
                   {"image", Json::binary(request.image.bytes)},
                   {"box", request.box},
                   {"carried", request.carried},
                   {"clicks", request.clicks}});
}

std::string encodeMessage(const PromptAnswer& answer)
{
    return framed({{"probabilities", Json::binary(answer.probabilities)}, {"error", answer.error}});
}

std::optional<PromptRequest> readRequest(const ByteSource& read)
{
    const std::optional<Json> json = readMessage(read);
    if (!json)
        return std::nullopt;
    return PromptRequest{{"F16", json->at("shape"), json->at("image").get_binary()},
                         json->at("box"),
                         json->at("carried"),
                         json->at("clicks")};
}

std::optional<PromptAnswer> readAnswer(const ByteSource& read)
{
    const std::optional<Json> json = readMessage(read);
    if (!json)
        return std::nullopt;
    return PromptAnswer{json->at("probabilities").get_binary(), json->at("error")};
}

} // namespace gynseg
