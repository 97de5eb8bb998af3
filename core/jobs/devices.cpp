#include "core/jobs/devices.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QProcess>

namespace gynseg {

const Devices& localDevices()
{
    static const Devices found = [] {
        QProcess worker;
        worker.start(programPath("gynseg-worker"), {"--devices"});
        worker.waitForFinished(-1);
        const QJsonValue json = QJsonValue::fromJson(worker.readAllStandardOutput());
        if (!json.isObject())
            throw Error(Text::tr("cannot start '%1'. Install gynseg again.").arg(worker.program()) +
                        ' ' + QString::fromUtf8(worker.readAllStandardError()).simplified());
        const auto infoOf = [](const QJsonValue& one) {
            return DeviceInfo{one["name"].toString(), one["description"].toString(),
                              one["gigabytes"].toDouble()};
        };
        Devices devices{
            infoOf(json["auto"]), {}, json["cuda"].toBool(), json["libtorch"].toString()};
        for (const QJsonValue gpu : json["gpus"].toArray())
            devices.gpus.push_back(infoOf(gpu));
        return devices;
    }();
    return found;
}

bool isGpu(const QString& device)
{
    if (device == "cpu")
        return false;
    const auto gpus = std::ssize(localDevices().gpus);
    if (device != "auto" && device.section(':', 1).toInt() >= gpus)
        throw Error(
            Text::tr("this machine has no device '%1'. Use auto or cpu; 'gynseg doctor' tells why.")
                .arg(device));
    return gpus > 0;
}

} // namespace gynseg
