#pragma once

#include "core/protocol/clipping.h"
#include "core/protocol/safetensors.h"

#include <functional>
#include <iosfwd>

namespace gynseg {

/// A promptable network sees this multiple of the box, around it.
inline constexpr double promptMargin = 1.5;

/// A place in a frame, in shares of its sides.
struct Click {
    double across = 0;
    double down = 0;
    bool inside = true;
};

/// What `gynseg-worker --serve` is asked.
struct PromptRequest {
    RawTensor image; ///< one slice of a case file's
    FrameArea box;
    bool carried = false; ///< the box is only a guess, and may hold no tumour
    std::vector<Click> clicks;
};

struct PromptAnswer {
    std::vector<std::uint8_t> probabilities; ///< out of 255, on a square that covers `seenAround`
    std::string error;
};

/// It may reach beyond the frame.
FrameArea seenAround(const FrameArea& box);

/// Each side moved by up to this share of the box's size. `random` gives numbers from 0 to 1.
FrameArea loosened(const FrameArea& box, double share, const std::function<double()>& random);

// A message is its length in 8 bytes, and then that much MessagePack.
std::string encodeMessage(const PromptRequest& request);
std::string encodeMessage(const PromptAnswer& answer);
/// `read` returns so many bytes, or fewer at the end. These are empty at the end.
using ByteSource = std::function<std::string(std::size_t)>;
std::optional<PromptRequest> readRequest(const ByteSource& read);
std::optional<PromptAnswer> readAnswer(const ByteSource& read);

} // namespace gynseg
