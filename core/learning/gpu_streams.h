#pragma once

#include <c10/core/Stream.h>

#include <functional>

namespace gynseg {

/// The GPU's stream for recordings. It is always the same, because the allocator and cuBLAS keep
/// memory for each stream that they have seen.
c10::Stream recordingStream(c10::Device place);

/// Calls `work(index)` for each index. On a GPU their kernels overlap, which pays where each is too
/// small to fill it. What was queued before comes first, and what is queued after waits for all.
void runSideBySide(c10::Device place, std::size_t count,
                   const std::function<void(std::size_t)>& work);

} // namespace gynseg
