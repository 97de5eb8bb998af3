#include "core/learning/device.h"

#include <ATen/Parallel.h>
#include <ATen/autocast_mode.h>
#include <torch/cuda.h>

#include <filesystem>
#ifdef GYNSEG_CUDA
#include <ATen/cuda/CUDAContextLight.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <nlohmann/json.hpp>
#include <torch/version.h>
#include <unistd.h>

#include <fstream>
#include <limits>

namespace gynseg {
namespace {

/// LibTorch emulates bf16 on other processors, which is slower than fp32.
bool processorHasBf16()
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

/// A container limits the root group, and Slurm one of those that lead to this process.
double bytesOfControlGroup()
{
    std::string line;
    std::ifstream groups("/proc/self/cgroup");
    while (std::getline(groups, line) && !line.starts_with("0::")) {
    }
    double least = std::numeric_limits<double>::infinity();
    std::filesystem::path group = "/sys/fs/cgroup";
    for (const auto& part : std::filesystem::path(line.starts_with("0::") ? line.substr(3) : "/")) {
        group /= part.relative_path();
        if (double limit = 0; std::ifstream(group / "memory.max") >> limit)
            least = std::min(least, limit);
    }
    return least;
}

c10::ScalarType gpuPrecision([[maybe_unused]] c10::Device place)
{
#ifdef GYNSEG_CUDA
    if (at::cuda::getDeviceProperties(place.index())->major >= 8)
        return at::kBFloat16;
#endif
    return at::kHalf;
}

} // namespace

std::string Device::description() const
{
    std::string name = "CPU, " + std::to_string(at::get_num_threads()) + " threads";
#ifdef GYNSEG_CUDA
    if (place.is_cuda())
        name = at::cuda::getDeviceProperties(place.index())->name;
#endif
    if (precision == at::kFloat)
        return name + ", fp32";
    return name + (precision == at::kHalf ? ", fp16" : ", bf16");
}

double Device::gigabytes() const
{
#ifdef GYNSEG_CUDA
    if (place.is_cuda())
        return static_cast<double>(at::cuda::getDeviceProperties(place.index())->totalGlobalMem) /
               1e9;
#endif
    const double installed =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGE_SIZE));
    return std::min(installed, bytesOfControlGroup()) / 1e9;
}

Device chooseDevice(const std::string& name, const Recipe& recipe)
{
    // With few filters, core/kernels in fp32 are faster than oneDNN in bf16.
    const bool light = recipe.network == "residual-unet";
    if (name == "cpu" || (name == "auto" && !torch::cuda::is_available()))
        return {at::kCPU, processorHasBf16() && !light ? at::kBFloat16 : at::kFloat};
    const c10::Device place(name == "auto" || name == "cuda" ? "cuda:0" : name);
    if (!place.is_cuda() || place.index() >= torch::cuda::device_count()) {
        throw std::runtime_error("this worker finds no device '" + name +
                                 "'. Use the device 'auto' or 'cpu'.");
    }
    return {place, gpuPrecision(place)};
}

std::string describeDevices()
{
    const auto described = [](const std::string& name) {
        const Device device = chooseDevice(name, {});
        return nlohmann::json{{"name", device.place.str()},
                              {"description", device.description()},
                              {"gigabytes", device.gigabytes()}};
    };
    nlohmann::json gpus = nlohmann::json::array();
    for (int i = 0; i < static_cast<int>(torch::cuda::device_count()); ++i)
        gpus.push_back(described("cuda:" + std::to_string(i)));
    return nlohmann::json{{"auto", described("auto")},
                          {"gpus", gpus},
                          {"cuda", at::hasCUDA() || at::Context::hasCUDART()},
                          {"libtorch", TORCH_VERSION}}
        .dump();
}

bool isOutOfMemory(const c10::Error& error)
{
    const std::string_view message = error.what_without_backtrace();
    return dynamic_cast<const c10::OutOfMemoryError*>(&error) || message.contains("_ALLOC") ||
           message.contains("out of memory") || message.contains("DefaultCPUAllocator");
}

void tuneProcess()
{
#ifdef __GLIBC__
    // Activations are freed and allocated again at every step. Keeping that memory saves mapping
    // and zeroing each page anew.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
#endif
    // Threads inherit this, so it has to come before the pool starts.
    at::Context::setFlushDenormal(true);
}

MixedPrecision::MixedPrecision(const Device& device) : m_type(device.place.type())
{
    if (device.precision == at::kFloat)
        return;
    at::autocast::set_autocast_dtype(m_type, device.precision);
    // A cached copy of a weight would go stale at the next optimiser step.
    at::autocast::set_autocast_cache_enabled(false);
    at::autocast::set_autocast_enabled(m_type, true);
}

MixedPrecision::~MixedPrecision()
{
    at::autocast::set_autocast_enabled(m_type, false);
}

} // namespace gynseg
