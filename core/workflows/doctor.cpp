#include "core/workflows/doctor.h"

#include "core/base/error.h"
#include "core/jobs/devices.h"
#include "core/jobs/slurm_runner.h"

#include <QFile>
#include <QStandardPaths>
#include <QStorageInfo>

namespace gynseg {

namespace {

QString reasonFor(const Devices& devices)
{
    if (devices.gpus.size() > 1)
        return Text::tr("The worker finds %1 GPUs, and spreads a model's folds over them.")
            .arg(devices.gpus.size());
    if (!devices.gpus.empty())
        return Text::tr("The worker finds one GPU.");
    if (!QFile::exists("/proc/driver/nvidia/version") &&
        QStandardPaths::findExecutable("nvidia-smi").isEmpty())
        return Text::tr("This machine has no NVIDIA driver.");
    if (!devices.cudaBuild)
        return Text::tr("There is an NVIDIA driver, but this worker was built without CUDA. "
                        "Install the CUDA variant.");
    return qEnvironmentVariableIsSet("CUDA_VISIBLE_DEVICES")
               ? Text::tr("CUDA_VISIBLE_DEVICES leaves no GPU that works. Unset it.")
               : Text::tr("CUDA finds no GPU. The NVIDIA driver may be too old for it.");
}

QString gigabytes(double count)
{
    return Text::tr("%1 GB").arg(count, 0, 'f', 1);
}

} // namespace

ResultTables examineMachine(const QString& studyFolder)
{
    const Devices& devices = localDevices();
    ResultTable table{"doctor",
                      Text::tr("This machine"),
                      {{Text::tr("Item"), Text::tr("Finding")}},
                      {{"item", "finding"}}};
    const auto add = [&](const QString& key, const QString& label, const QString& finding) {
        table.text.append({label, finding});
        table.data.append({key, finding});
    };
    add("device", Text::tr("Device"),
        devices.chosen.name + " (" + devices.chosen.description + ')');
    add("reason", Text::tr("Why"), reasonFor(devices));
    add("memory", Text::tr("Its memory"), gigabytes(devices.chosen.gigabytes));
    for (const DeviceInfo& gpu : devices.gpus)
        add(gpu.name, gpu.name, gpu.description + ", " + gigabytes(gpu.gigabytes));
    if (!studyFolder.isEmpty())
        add("disk", Text::tr("Free on the study's disk"),
            gigabytes(static_cast<double>(QStorageInfo(studyFolder).bytesAvailable()) / 1e9));
    const QString slurm = slurmVersion();
    add("cluster", Text::tr("Cluster"),
        slurm.isEmpty() ? Text::tr("None: sbatch does not run here.") : slurm);
    add("versions", Text::tr("Versions"),
        QString("gynseg %1, LibTorch %2 (%3), Qt %4")
            .arg(GYNSEG_VERSION, devices.libTorch, devices.cudaBuild ? "CUDA" : "CPU", qVersion()));
    return {{table}};
}

} // namespace gynseg
