#include "core/learning/gpu_streams.h"

#include <c10/core/Event.h>
#include <c10/core/StreamGuard.h>

#include <map>
#include <mutex>
#include <vector>

namespace gynseg {
namespace {

constexpr std::size_t sideStreams = 8;

/// The side streams, and then the one for recordings.
const std::vector<c10::Stream>& streamsOf(c10::Device place)
{
    static std::mutex mutex;
    static std::map<c10::DeviceIndex, std::vector<c10::Stream>> all;
    const std::scoped_lock lock(mutex);
    std::vector<c10::Stream>& streams = all[place.index()];
    while (streams.size() <= sideStreams)
        streams.push_back(c10::impl::VirtualGuardImpl(place.type()).getStreamFromGlobalPool(place));
    return streams;
}

void makeWait(c10::Stream waiting, c10::Stream awaited)
{
    c10::Event event(awaited.device_type());
    event.record(awaited);
    event.block(waiting);
}

} // namespace

c10::Stream recordingStream(c10::Device place)
{
    return streamsOf(place).back();
}

void runSideBySide(c10::Device place, std::size_t count,
                   const std::function<void(std::size_t)>& work)
{
    if (!place.is_cuda() || count == 1) {
        for (std::size_t i = 0; i < count; ++i)
            work(i);
        return;
    }
    const c10::Stream main = c10::impl::VirtualGuardImpl(place.type()).getStream(place);
    std::vector<c10::Stream> sides = streamsOf(place);
    sides.resize(std::min(count, sideStreams), main);
    for (const c10::Stream side : sides)
        makeWait(side, main);
    // A recording can only be ended, also after a failure, once its streams have joined.
    const auto join = [&] {
        for (const c10::Stream side : sides)
            makeWait(main, side);
    };
    try {
        for (std::size_t i = 0; i < count; ++i) {
            const c10::StreamGuard guard(sides[i % sides.size()]);
            work(i);
        }
    } catch (...) {
        join();
        throw;
    }
    join();
}

} // namespace gynseg
