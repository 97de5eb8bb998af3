#pragma once

#include <ATen/core/Tensor.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <tuple>

namespace gynseg {

inline constexpr int gpuThreads = 512; ///< of a block
inline constexpr int gpuGroup = 8;     ///< channels that a thread reads at once

struct GpuGrid {
    std::int64_t columns = 1; ///< of blocks
    std::int64_t rows = 1;
};

/// Enough blocks for this many threads.
inline GpuGrid gridOf(std::int64_t threads)
{
    return {(threads + gpuThreads - 1) / gpuThreads};
}

/// The kernels of core/kernels/gpu.cu, for one GPU and one precision of maps.
class GpuKernels {
public:
    static bool wanted()
    {
        const char* choice = std::getenv("GYNSEG_GPU_KERNELS");
        return choice && std::string_view(choice) == "on";
    }

    /// Compiles them at the first call. Null for a CPU, for fp32, unless they are `wanted`, and
    /// where NVRTC cannot compile for this GPU, which is then said on the standard error.
    static const GpuKernels* of(c10::Device place, c10::ScalarType precision);

    /// Queues a kernel on the current stream. A tensor becomes its address, or null if it is
    /// undefined; a whole number becomes an int, and any other a float.
    template <typename... Arguments>
    void launch(const char* name, GpuGrid grid, const Arguments&... arguments) const
    {
        std::tuple values{passed(arguments)...};
        auto addresses = std::apply(
            [](auto&... value) {
                return std::array<void*, sizeof...(value)>{static_cast<void*>(&value)...};
            },
            values);
        launchWith(name, grid, addresses.data());
    }
    int multiprocessors() const { return m_multiprocessors; }

private:
    static void* passed(const at::Tensor& tensor)
    {
        return tensor.defined() ? tensor.data_ptr() : nullptr;
    }
    static int passed(std::integral auto number) { return static_cast<int>(number); }
    static float passed(std::floating_point auto number) { return static_cast<float>(number); }
    void launchWith(const char* name, GpuGrid grid, void** arguments) const;

    [[maybe_unused]] c10::DeviceIndex m_device = 0;
    void* m_library = nullptr;
    int m_multiprocessors = 0;
};

} // namespace gynseg
