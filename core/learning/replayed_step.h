#pragma once

#include <c10/core/Device.h>

#include <functional>
#include <memory>

namespace gynseg {

/// Runs the same tensor operations again and again. On a GPU they are recorded as a CUDA graph
/// at the second call, which spares launching hundreds of small kernels one by one. The work must
/// therefore read and write the same tensors each time, and never wait for a result.
class ReplayedStep {
public:
    static constexpr int callsUntilRecorded = 2;

    /// Work that is not `recordable` is simply called each time.
    ReplayedStep(c10::Device place, bool recordable, std::function<void()> work);
    ~ReplayedStep();
    ReplayedStep(const ReplayedStep&) = delete;
    ReplayedStep& operator=(const ReplayedStep&) = delete;

    void run();

private:
    struct Recording;

    std::function<void()> m_work;
    std::unique_ptr<Recording> m_recording;
};

} // namespace gynseg
