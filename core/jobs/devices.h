#pragma once

#include <QString>
#include <vector>

namespace gynseg {

struct DeviceInfo {
    QString name; ///< such as "cpu" or "cuda:1"
    QString description;
    double gigabytes = 0;
};

struct Devices {
    DeviceInfo chosen; ///< by the name "auto"
    std::vector<DeviceInfo> gpus;
    bool cudaBuild = false;
    QString libTorch;
};

/// As the worker sees them; it is asked once. Throws Error if it does not run.
const Devices& localDevices();

/// Whether this name stands for a GPU here. Throws Error if there is no such device.
bool isGpu(const QString& device);

} // namespace gynseg
