#pragma once

#include "core/protocol/recipe.h"

#include <c10/core/Device.h>
#include <c10/core/ScalarType.h>

#include <string>

namespace gynseg {

/// Where a network runs, and the number type of its convolutions.
struct Device {
    c10::Device place = c10::kCPU;
    c10::ScalarType precision = c10::kFloat;

    std::string description() const;
    /// All its memory, or what a container allows of it.
    double gigabytes() const;
};

/// `name` is "auto", "cpu", "cuda" or "cuda:N". Picks the fastest precision that the hardware has
/// for this recipe's network. Throws std::runtime_error if there is no such device.
Device chooseDevice(const std::string& name, const Recipe& recipe);

/// JSON: the device "auto", every GPU, and how this worker was built.
std::string describeDevices();

/// Whether the allocator, or cuBLAS, cuDNN or the driver in words of their own, found no memory.
bool isOutOfMemory(const c10::Error& error);

/// Process-wide settings of the tuned path. Call it once, before any tensor work.
void tuneProcess();

/// Runs the operations in its scope at the device's precision.
class MixedPrecision {
public:
    explicit MixedPrecision(const Device& device);
    ~MixedPrecision();
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;

private:
    c10::DeviceType m_type;
};

} // namespace gynseg
