#pragma once

#include "core/learning/device.h"

#include <ATen/ATen.h>

#include <iostream>
#include <stdexcept>
#include <vector>

namespace gynseg {

using NamedCheck = std::pair<const char*, void (*)(const Device&)>;
#define CHECK_NAMED(check) NamedCheck(#check, &(check))

inline void require(bool holds, const std::string& what)
{
    if (!holds)
        throw std::runtime_error(what);
}

inline double relativeError(const at::Tensor& actual, const at::Tensor& expected)
{
    const at::Tensor exact = expected.to(at::kCPU, at::kDouble);
    return ((actual.to(at::kCPU, at::kDouble) - exact).norm() / exact.norm()).item<double>();
}

inline at::Tensor joined(const std::vector<at::Tensor>& tensors)
{
    std::vector<at::Tensor> rows;
    rows.reserve(tensors.size());
    for (const at::Tensor& tensor : tensors)
        rows.push_back(tensor.detach().flatten().cpu());
    return at::cat(rows);
}

inline void requireBelow(double value, double limit, const std::string& what)
{
    require(value < limit,
            what + " is " + std::to_string(value) + ", not below " + std::to_string(limit));
}

/// Runs those whose name holds `wanted`, and returns an exit status.
inline int runChecks(const std::vector<Device>& devices,
                     std::vector<NamedCheck> (*checksFor)(const Device&),
                     const std::string& wanted = "")
{
    int passed = 0;
    int failed = 0;
    for (const Device& device : devices) {
        for (const auto& [name, check] : checksFor(device)) {
            if (!std::string_view(name).contains(wanted))
                continue;
            std::cout << name << " (" << device.description() << "): ";
            try {
                at::manual_seed(7);
                check(device);
                std::cout << "ok\n" << std::flush;
                ++passed;
            } catch (const std::exception& error) {
                std::cout << "FAILED: " << error.what() << '\n';
                ++failed;
            }
        }
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 && passed > 0 ? 0 : 1;
}

/// Of gynseg's own kernels for the processor, where this device uses them.
std::vector<NamedCheck> kernelChecks(const Device& device);
/// Of the papers' networks, augmentation, schedule and vote.
std::vector<NamedCheck> protocolChecks();
/// Of what only a GPU does: recorded steps, queued work and its own memory.
std::vector<NamedCheck> gpuChecks();
std::vector<NamedCheck> gpuKernelChecks();

} // namespace gynseg
