#include "core/workflows/dataset_folder.h"

#include "core/base/files.h"
#include "core/formats/file_kinds.h"
#include "core/workflows/manifest.h"

#include <QDir>
#include <QRegularExpression>

namespace gynseg {
namespace {

/// nnU-Net maps names to numbers, and the Decathlon numbers to names.
QMap<int, QString> labelNamesOf(const QJsonObject& labels)
{
    QMap<int, QString> names;
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        bool keyIsNumber = false;
        const int key = label.key().toInt(&keyIsNumber);
        names[keyIsNumber ? key : label.value().toVariant().toInt()] =
            keyIsNumber ? label.value().toString() : label.key();
    }
    names.remove(0);
    return names;
}

QStringList channelsOf(const QJsonObject& dataset)
{
    const QJsonObject named =
        dataset[dataset.contains("channel_names") ? "channel_names" : "modality"].toObject();
    QStringList channels;
    for (qsizetype i = 0; i < named.size(); ++i) {
        // nnU-Net names channels after their normalisation, so names may repeat.
        const QString name = named[QString::number(i)].toString("image");
        channels << (channels.contains(name) ? name + ' ' + QString::number(i) : name);
    }
    return channels;
}

} // namespace

void planDatasetFolder(const QString& path, ImportPlan& plan)
{
    static const QRegularExpression fileName(R"(^(.+?)(_\d{4})?(\.nii\.gz|\.\w+)$)");
    const QDir folder(path);
    const QJsonObject dataset =
        QJsonValue::fromJson(readFile(folder.filePath("dataset.json"))).toObject();
    const QStringList channels = channelsOf(dataset);
    if (channels.isEmpty())
        throw Error(Text::tr(
            "its dataset.json is not JSON with 'channel_names' or 'modality'. Correct it."));
    // The Decathlon lists its files, whose names may end in four digits by chance.
    const bool oneFileACase = dataset["training"].isArray() &&
                              QDir(folder.filePath("imagesTr")).entryList({"*_0000.*"}).size() !=
                                  dataset["training"].toVariant().toList().size();

    for (const QString set : {"Tr", "Ts"}) {
        const QDir images(folder.filePath("images" + set));
        QSet<QString> seen;
        for (const QString& file : images.entryList(QDir::Files, QDir::Name)) {
            const QRegularExpressionMatch parts = fileName.match(file);
            const QString name = parts.captured(1) + (oneFileACase ? parts.captured(2) : QString());
            const QString ending = parts.captured(3);
            if (!isImageFile(file))
                plan.skipped.push_back(
                    {images.filePath(file),
                     Text::tr("it is not an image file. Remove it from the data set.")});
            if (!isImageFile(file) || seen.contains(name))
                continue;
            seen << name;
            PlannedCase planned{.origin = images.filePath(file), .name = name};
            const bool split = !oneFileACase && !parts.captured(2).isEmpty();
            for (int i = 0; i < channels.size(); ++i) {
                planned.series.push_back(
                    {.path = images.filePath(split ? name + QString::asprintf("_%04d", i) + ending
                                                   : file),
                     .volumeIndex = split ? -1 : i,
                     .volumeCount = static_cast<int>(channels.size()),
                     .name = channels[i]});
            }
            if (const QString mask = folder.filePath("labels" + set + '/' + name + ending);
                QFile::exists(mask)) {
                planned.maskPath = mask;
                planned.labelNames = labelNamesOf(dataset["labels"].toObject());
                planned.split = set == "Ts" ? Split::Test : Split::None;
            }
            completeNamedCase(planned);
            plan.cases.push_back(std::move(planned));
        }
    }
}

} // namespace gynseg
