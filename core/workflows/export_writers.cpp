#include "core/workflows/export_writers.h"

#include "core/base/files.h"
#include "core/formats/dicom_mask_writer.h"
#include "core/formats/picture_file.h"
#include "core/image/resample.h"

namespace gynseg {
namespace {

/// Two sequences' names may differ only in what a file name cannot hold.
QString fileNameOfImage(const ExportItem& item, std::size_t index)
{
    const QString& name = item.images[index].first.name;
    const QString safe = safeFileName(name);
    return safe == name && name.compare("mask", Qt::CaseInsensitive) != 0
               ? safe
               : safe + '-' + QString::number(index);
}

WrittenFiles writeVolumes(Decoder& decoder, const QString& folder, const ExportItem& item,
                          const QString& ending)
{
    makeFolder(folder + item.name);
    WrittenFiles files{.mask = item.name + "/mask" + ending};
    for (std::size_t i = 0; i < item.images.size(); ++i) {
        const auto& [series, volume] = item.images[i];
        files.images[series.name] = item.name + '/' + fileNameOfImage(item, i) + ending;
        decoder.writeImageFile(folder + files.images[series.name], volume);
    }
    decoder.writeImageFile(folder + files.mask, {item.mask.geometry, item.mask.voxels});
    return files;
}

/// A frame is one file. A stack is a folder with a file for each slice of the mask's grid.
WrittenFiles writePictures(const QString& folder, const ExportItem& item)
{
    const Geometry& grid = item.mask.geometry;
    const auto write = [&](const QString& name, const Volume& volume) {
        const QString path = item.name + '/' + name + (grid.size[2] == 1 ? ".png" : "");
        makeFolder(folder + (grid.size[2] == 1 ? item.name : path));
        const QList<QByteArray> slices = encodePngSlices(volume);
        for (int slice = 0; slice < slices.size(); ++slice)
            writeFile(folder + path +
                          (grid.size[2] == 1 ? QString() : QString::asprintf("/%04d.png", slice)),
                      slices[slice]);
        return path;
    };
    std::vector<std::uint8_t> white(item.mask.voxels.size());
    std::ranges::transform(item.mask.voxels, white.begin(),
                           [](int inside) { return inside * 255; });
    WrittenFiles files{.mask = write("mask", {grid, std::move(white)})};
    for (std::size_t i = 0; i < item.images.size(); ++i)
        files.images[item.images[i].first.name] =
            write(fileNameOfImage(item, i), resampled(item.images[i].second, grid));
    return files;
}

WrittenFiles writeNnUnetCase(Decoder& decoder, const QString& folder, const ExportItem& item)
{
    const QString set = item.entry.split == Split::Test ? "Ts/" : "Tr/";
    const Geometry& grid = item.mask.geometry;
    WrittenFiles files{.mask = "labels" + set + item.name + ".nii.gz"};
    for (const char* kind : {"images", "labels"})
        makeFolder(folder + kind + set);
    for (const auto& [series, volume] : item.images) {
        const QString path =
            "images" + set + item.name +
            QString::asprintf("_%04d.nii.gz", static_cast<int>(files.images.size()));
        decoder.writeImageFile(folder + path,
                               resampled(Volume::fromValues(volume.geometry, volume.grey()), grid));
        files.images[series.name] = path;
    }
    decoder.writeImageFile(folder + files.mask, {grid, item.mask.voxels});
    return files;
}

WrittenFiles writeDicom(const QString& folder, const ExportItem& item, bool contours)
{
    WrittenFiles files{.mask = item.name + (contours ? "/rtstruct.dcm" : "/seg.dcm")};
    makeFolder(folder + item.name);
    // A PACS has the originals, which rebuilt copies under their UIDs could replace.
    std::optional<DicomSource> source = item.original;
    for (std::size_t i = 0; i < item.images.size() && !item.original; ++i) {
        const auto& [series, volume] = item.images[i];
        files.images[series.name] = item.name + '/' + fileNameOfImage(item, i);
        const DicomAcquisition acquisition{series.name == "ADC" ? "DERIVED\\SECONDARY\\ADC"
                                                                : "DERIVED\\SECONDARY\\OTHER",
                                           series.bValue};
        const DicomSource written = writeDicomSlices(folder + files.images[series.name], volume,
                                                     item.dicomSeries[i], acquisition);
        if (series.name == item.entry.reference)
            source = written;
    }
    // Another mask is another object, and the same mask again is the same one.
    const QByteArray voxels = QByteArray::fromRawData(
        reinterpret_cast<const char*>(item.mask.voxels.data()), std::ssize(item.mask.voxels));
    const QByteArray seed =
        pack(source.value().slices, checksumOf(voxels), item.automatic, item.structure);
    (contours ? writeStructureSet : writeSegmentation)(
        folder + files.mask, {item.mask, source.value(), seed, item.automatic, item.structure});
    return files;
}

} // namespace

WrittenFiles writeItem(Decoder& decoder, const QString& folder, const QString& format,
                       const ExportItem& item)
{
    const QString root = folder + '/';
    if (format == "nifti" || format == "nrrd")
        return writeVolumes(decoder, root, item, format == "nifti" ? ".nii.gz" : ".nrrd");
    if (format == "png")
        return writePictures(root, item);
    if (format == "nnunet")
        return writeNnUnetCase(decoder, root, item);
    return writeDicom(root, item, format == "rtstruct");
}

QString safeFileName(const QString& text)
{
    QString name = text.left(60);
    for (QChar& c : name) {
        if (!c.isLetterOrNumber() && c != '-')
            c = '_';
    }
    return name;
}

} // namespace gynseg
