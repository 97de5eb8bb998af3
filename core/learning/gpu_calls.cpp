#include "core/learning/gpu_calls.h"

#ifdef GYNSEG_CUDA
#include <ATen/cuda/CUDAContextLight.h>
#include <c10/cuda/CUDAGuard.h>
#include <nvrtc.h>

#include <iostream>
#include <map>
#include <mutex>
#endif

namespace gynseg {

#ifdef GYNSEG_CUDA
static_assert(CUDART_VERSION >= 12080, "CUDA 12.8 or later is needed");

namespace {

constexpr const char* source =
#include "gpu_source.inc"
    ;

/// Empty if it fails.
std::string machineCodeFor(const cudaDeviceProp& gpu, c10::ScalarType precision)
{
    const std::string target = "-arch=sm_" + std::to_string(10 * gpu.major + gpu.minor);
    const std::array options{target.c_str(), "-std=c++17",
                             precision == at::kBFloat16 ? "-DBF16=1" : "-DBF16=0"};
    nvrtcProgram program = nullptr;
    nvrtcCreateProgram(&program, source, "gpu.cu", 0, nullptr, nullptr);
    std::string code;
    std::size_t size = 0;
    if (nvrtcCompileProgram(program, options.size(), options.data()) == NVRTC_SUCCESS) {
        nvrtcGetCUBINSize(program, &size);
        code.resize(size);
        nvrtcGetCUBIN(program, code.data());
    } else {
        nvrtcGetProgramLogSize(program, &size);
        std::string log(size, '\0');
        nvrtcGetProgramLog(program, log.data());
        std::cerr << "gynseg's kernels do not compile for this GPU; going on with LibTorch's "
                     "slower ones.\n"
                  << log.c_str() << '\n';
    }
    nvrtcDestroyProgram(&program);
    return code;
}

} // namespace

const GpuKernels* GpuKernels::of(c10::Device place, c10::ScalarType precision)
{
    if (!place.is_cuda() || (precision != at::kBFloat16 && precision != at::kHalf) || !wanted())
        return nullptr;
    static std::mutex mutex;
    static std::map<std::pair<c10::DeviceIndex, c10::ScalarType>, GpuKernels> all;
    const std::scoped_lock lock(mutex);
    const std::pair key(place.index(), precision);
    if (!all.contains(key)) {
        const cudaDeviceProp& gpu = *at::cuda::getDeviceProperties(place.index());
        cudaLibrary_t library = nullptr;
        if (const std::string code = machineCodeFor(gpu, precision); !code.empty())
            C10_CUDA_CHECK(cudaLibraryLoadData(&library, code.data(), nullptr, nullptr, 0, nullptr,
                                               nullptr, 0));
        all[key].m_device = place.index();
        all[key].m_library = library;
        all[key].m_multiprocessors = gpu.multiProcessorCount;
    }
    return all[key].m_library ? &all[key] : nullptr;
}

void GpuKernels::launchWith(const char* name, GpuGrid grid, void** arguments) const
{
    const c10::cuda::CUDAGuard guard(m_device);
    cudaKernel_t kernel = nullptr;
    C10_CUDA_CHECK(cudaLibraryGetKernel(&kernel, static_cast<cudaLibrary_t>(m_library), name));
    C10_CUDA_CHECK(cudaLaunchKernel(static_cast<const void*>(kernel), dim3(grid.columns, grid.rows),
                                    dim3(gpuThreads), arguments, 0,
                                    c10::cuda::getCurrentCUDAStream(m_device)));
}
#else
const GpuKernels* GpuKernels::of(c10::Device /*place*/, c10::ScalarType /*precision*/)
{
    return nullptr;
}

void GpuKernels::launchWith(const char* name, GpuGrid /*grid*/, void** /*arguments*/) const
{
    TORCH_CHECK(m_library, "there is no kernel ", name, " for GPU ", int(m_device));
}
#endif

} // namespace gynseg
