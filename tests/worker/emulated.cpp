// Runs the checks of the GPU's kernels on the processor, with a coroutine for each thread of a
// block. That tests their arithmetic and their callers, but neither CUDA nor races.

#include "core/learning/gpu_calls.h"
#include "tests/worker/checks.h"

#include <ucontext.h>

#include <bit>
#include <cmath>
#include <map>

namespace gynseg {
namespace {

struct Index {
    int x = 0, y = 0;
};
Index threadIdx, blockIdx, gridDim;

class Block {
public:
    /// Each thread runs to its next barrier in turn.
    void run(std::function<void()> kernel);
    void wait() { swapcontext(&m_threads[threadIdx.x].context, &m_scheduler); }

private:
    struct Thread {
        Thread() { getcontext(&context); }

        ucontext_t context{};
        std::array<char, 16'384> stack{};
        bool done = false;
    };

    std::vector<Thread> m_threads{gpuThreads};
    ucontext_t m_scheduler{};
    std::function<void()> m_kernel;
} runningBlock; // NOLINT(bugprone-throwing-static-initialization)

void Block::run(std::function<void()> kernel)
{
    m_kernel = std::move(kernel);
    for (Thread& thread : m_threads) {
        thread.context.uc_stack = {.ss_sp = thread.stack.data(), .ss_size = thread.stack.size()};
        thread.context.uc_link = &m_scheduler;
        thread.done = false;
        makecontext(
            &thread.context,
            [] {
                runningBlock.m_kernel();
                runningBlock.m_threads[threadIdx.x].done = true;
            },
            0);
    }
    while (!std::ranges::all_of(m_threads, &Thread::done)) {
        for (threadIdx.x = 0; threadIdx.x < gpuThreads; ++threadIdx.x) {
            if (!m_threads[threadIdx.x].done)
                swapcontext(&m_scheduler, &m_threads[threadIdx.x].context);
        }
    }
}

float exchanged(float value, int apart)
{
    // A thread may offer its next value before its partner has taken this one.
    static std::array<std::array<float, gpuThreads>, 2> offered;
    static std::array<bool, gpuThreads> odd;
    odd[threadIdx.x] = !odd[threadIdx.x];
    offered[odd[threadIdx.x]][threadIdx.x] = value;
    runningBlock.wait();
    return offered[odd[threadIdx.x]][threadIdx.x ^ apart];
}

float fromHalf(unsigned short bits)
{
    return std::bit_cast<c10::Half>(bits);
}

using Kernel = std::function<void(void**)>;

template <typename... Parameters>
Kernel launchable(void (*kernel)(Parameters...))
{
    return [kernel](void** arguments) {
        [&]<std::size_t... i>(std::index_sequence<i...>) {
            kernel(*static_cast<Parameters*>(arguments[i])...);
        }(std::index_sequence_for<Parameters...>());
    };
}

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-suspicious-include): CUDA's names
#define __device__
#define __shared__ static
#define __syncthreads runningBlock.wait
#define __shfl_xor_sync(lanes, value, apart) exchanged(value, apart)
#define __uint_as_float std::bit_cast<float>
#define __expf std::exp
#define __cosf std::cos
#define __sinf std::sin
#define rsqrtf(value) (1 / std::sqrt(value))
#define KERNEL void
#define NAMED(kernel) {#kernel, launchable(kernel)}
#define ALL_KERNELS                                                                                \
    NAMED(sumMoments), NAMED(normalise), NAMED(sumGradient), NAMED(spreadGradient),                \
        NAMED(project), NAMED(spreadProjection), NAMED(finish), NAMED(addDoubled),                 \
        NAMED(sumFours), NAMED(interleave), NAMED(vary)
using std::isfinite;

namespace bf16 {
#define BF16 1
unsigned short rounded(float value)
{
    return c10::BFloat16(value).x;
}
#include "core/kernels/gpu.cu"
std::map<std::string, Kernel> library()
{
    return {ALL_KERNELS};
}
#undef BF16
} // namespace bf16

namespace fp16 {
#define BF16 0
unsigned short rounded(float value)
{
    return c10::Half(value).x;
}
#include "core/kernels/gpu.cu"
std::map<std::string, Kernel> library()
{
    return {ALL_KERNELS};
}
} // namespace fp16
// NOLINTEND(bugprone-reserved-identifier, bugprone-suspicious-include)

} // namespace

const GpuKernels* GpuKernels::of(c10::Device /*place*/, c10::ScalarType precision)
{
    if (precision != at::kBFloat16 && precision != at::kHalf)
        return nullptr;
    static std::map<c10::ScalarType, GpuKernels> all;
    GpuKernels& kernels = all[precision];
    static std::array libraries{bf16::library(), fp16::library()};
    kernels.m_library = &libraries[precision == at::kHalf ? 1 : 0];
    kernels.m_multiprocessors = 10; // more blocks than one round of their sums takes
    return &kernels;
}

void GpuKernels::launchWith(const char* name, GpuGrid grid, void** arguments) const
{
    const Kernel& kernel = static_cast<decltype(bf16::library())*>(m_library)->at(name);
    gridDim = {static_cast<int>(grid.columns), static_cast<int>(grid.rows)};
    for (blockIdx.y = 0; blockIdx.y < gridDim.y; ++blockIdx.y) {
        for (blockIdx.x = 0; blockIdx.x < gridDim.x; ++blockIdx.x)
            runningBlock.run([&] { kernel(arguments); });
    }
}

} // namespace gynseg

int main()
{
    using namespace gynseg;
    return runChecks({{.precision = at::kBFloat16}, {.precision = at::kHalf}},
                     [](const Device&) { return gpuKernelChecks(); });
}
