#include "core/learning/replayed_step.h"

#include "core/learning/gpu_streams.h"

#ifdef GYNSEG_CUDA
#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>
#endif

namespace gynseg {

#ifdef GYNSEG_CUDA
struct ReplayedStep::Recording {
    explicit Recording(c10::Device place) : stream(recordingStream(place)) {}

    void run(const std::function<void()>& work)
    {
        if (calls < callsUntilRecorded) {
            c10::cuda::getCurrentCUDAStream(stream.device_index()).synchronize();
            const c10::cuda::CUDAStreamGuard guard(stream);
            // The first call lets cuDNN and cuBLAS choose algorithms and allocate, which cannot be
            // recorded.
            if (calls + 1 < callsUntilRecorded)
                work();
            else
                record(work);
            stream.synchronize();
            ++calls;
        }
        if (calls == callsUntilRecorded)
            graph.replay();
    }

    void record(const std::function<void()>& work)
    {
        // A graph has memory of its own, and none can be given back while it is recorded.
        c10::cuda::CUDACachingAllocator::emptyCache();
        // The thread that reads the next batch may pin memory meanwhile.
        graph.capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal);
        try {
            work();
        } catch (...) {
            // Otherwise the stream, the allocator and the random generator stay unusable.
            graph.capture_end();
            throw;
        }
        graph.capture_end();
    }

    c10::cuda::CUDAStream stream;
    at::cuda::CUDAGraph graph;
    int calls = 0;
};
#else
struct ReplayedStep::Recording {
    explicit Recording(c10::Device /*place*/) {}
    void run(const std::function<void()>& work) { work(); }
};
#endif

ReplayedStep::ReplayedStep(c10::Device place, bool recordable, std::function<void()> work)
    : m_work(std::move(work)),
      m_recording(recordable && place.is_cuda() ? std::make_unique<Recording>(place) : nullptr)
{
}

ReplayedStep::~ReplayedStep() = default;

void ReplayedStep::run()
{
    if (m_recording)
        m_recording->run(m_work);
    else
        m_work();
}

} // namespace gynseg
