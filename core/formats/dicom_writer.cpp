#include "core/formats/dicom_writer.h"

#include "core/base/files.h"
#include "core/formats/dicom_modules.h"

#include <dcmtk/ofstd/ofuuid.h>

#include <QUuid>

namespace gynseg {
namespace {

using namespace dicom;

/// A volume's values as the integers that are stored.
struct StoredPixels {
    Volume::Voxels voxels;
    double slope = 1;
    double intercept = 0;
};

template <typename T>
StoredPixels spreadOver(const Volume& volume)
{
    const std::vector<float> values = volume.grey();
    const auto [low, high] = std::ranges::minmax(values);
    const double slope = high > low ? (double(high) - low) / std::numeric_limits<T>::max() : 1;
    std::vector<T> stored(values.size());
    std::ranges::transform(values, stored.begin(), [&](float value) {
        return static_cast<T>(std::lround((value - low) / slope));
    });
    return {std::move(stored), slope, low};
}

StoredPixels storedPixels(const Volume& volume, bool ultrasound)
{
    const auto* bytes = std::get_if<std::vector<std::uint8_t>>(&volume.voxels);
    if (ultrasound) // which has 8 bits and no rescale
        return bytes ? StoredPixels{*bytes} : StoredPixels{spreadOver<std::uint8_t>(volume).voxels};
    if (volume.components == 3 || std::holds_alternative<std::vector<float>>(volume.voxels))
        return spreadOver<std::uint16_t>(volume);
    return {bytes ? std::vector<std::uint16_t>(bytes->begin(), bytes->end()) : volume.voxels};
}

void putPixels(DcmItem& data, const Geometry& grid, const StoredPixels& pixels, int slice)
{
    std::visit(
        [&]<typename T>(const std::vector<T>& all) {
            const std::size_t count = all.size() / grid.size[2];
            putPixelLayout(data, grid, 8 * sizeof(T), std::is_signed_v<T>);
            if (count > grid.sliceSize()) {
                put(data, DCM_PhotometricInterpretation, "RGB");
                data.putAndInsertUint16(DCM_SamplesPerPixel, 3);
                data.putAndInsertUint16(DCM_PlanarConfiguration, 0);
            }
            if constexpr (sizeof(T) == 1)
                data.putAndInsertUint8Array(DCM_PixelData, &all[slice * count], count);
            else
                data.putAndInsertUint16Array(
                    DCM_PixelData, reinterpret_cast<const Uint16*>(&all[slice * count]), count);
        },
        pixels.voxels);
    if (pixels.slope != 1 || pixels.intercept != 0 || text(&data, DCM_Modality) == "CT") {
        put(data, DCM_RescaleSlope, std::vector{pixels.slope});
        put(data, DCM_RescaleIntercept, std::vector{pixels.intercept});
    }
}

void putTomography(DcmItem& data, const Geometry& grid, int slice, const DicomSeries& series,
                   const DicomAcquisition& acquisition)
{
    putPosition(data, grid, slice);
    putOrientation(data, grid);
    putSpacing(data, grid);
    data.insertEmptyElement(DCM_PatientPosition);
    if (series.modality == "CT") {
        for (const DcmTagKey& unknown : {DCM_KVP, DCM_AcquisitionNumber})
            data.insertEmptyElement(unknown);
        return;
    }
    const auto known = [](double time) {
        return time > 0 ? std::vector{time} : std::vector<double>();
    };
    put(data, DCM_ScanningSequence, series.spinEcho ? "SE" : "RM");
    put(data, DCM_SequenceVariant, "NONE");
    put(data, DCM_RepetitionTime, known(series.repetitionTime));
    put(data, DCM_EchoTime, known(acquisition.echoTime));
    for (const DcmTagKey& unknown : {DCM_ScanOptions, DCM_MRAcquisitionType, DCM_EchoTrainLength})
        data.insertEmptyElement(unknown);
    if (acquisition.bValue)
        data.putAndInsertFloat64(DCM_DiffusionBValue, *acquisition.bValue);
}

void putUltrasound(DcmItem& data, const Geometry& grid)
{
    data.insertEmptyElement(DCM_PatientOrientation);
    if (!grid.calibrated)
        return;
    DcmItem& region = appendChild(data, DCM_SequenceOfUltrasoundRegions);
    region.putAndInsertUint16(DCM_RegionSpatialFormat, 1); // 2-D
    region.putAndInsertUint16(DCM_RegionDataType, 1);      // tissue
    region.putAndInsertUint32(DCM_RegionFlags, 0);
    region.putAndInsertUint32(DCM_RegionLocationMinX0, 0);
    region.putAndInsertUint32(DCM_RegionLocationMinY0, 0);
    region.putAndInsertUint32(DCM_RegionLocationMaxX1, grid.size[0] - 1);
    region.putAndInsertUint32(DCM_RegionLocationMaxY1, grid.size[1] - 1);
    region.putAndInsertUint16(DCM_PhysicalUnitsXDirection, 3); // cm
    region.putAndInsertUint16(DCM_PhysicalUnitsYDirection, 3);
    region.putAndInsertFloat64(DCM_PhysicalDeltaX, grid.spacing.x / 10);
    region.putAndInsertFloat64(DCM_PhysicalDeltaY, grid.spacing.y / 10);
}

} // namespace

QString uidFrom(const QByteArray& seed)
{
    OFUUID::BinaryRepresentation binary{};
    std::ranges::copy(QUuid::createUuidV5(QUuid(), seed).toRfc4122(), binary.value);
    OFString uid;
    return OFUUID(binary).toString(uid, OFUUID::ER_RepresentationOID).c_str();
}

DicomSource writeDicomSlices(const QString& folder, const Volume& volume, const DicomSeries& series,
                             const DicomAcquisition& acquisition)
{
    makeFolder(folder);
    const Geometry& grid = volume.geometry;
    const bool ultrasound = series.modality == "US";
    DicomSource written{series};
    written.series.sopClass = ultrasound                ? UID_UltrasoundImageStorage
                              : series.modality == "CT" ? UID_CTImageStorage
                                                        : UID_MRImageStorage;
    if (ultrasound)
        written.series.frameOfReference.clear();
    const StoredPixels pixels = storedPixels(volume, ultrasound);
    for (int slice = 0; slice < grid.size[2]; ++slice) {
        const QString instance = QString::number(acquisition.firstInstance + slice);
        written.slices.append({uidFrom((series.uid + '/' + instance).toUtf8())});
        DcmFileFormat file;
        DcmItem& data = *file.getDataset();
        putSeries(data, written.series, written.slices.back().instanceUid);
        put(data, DCM_InstanceNumber, instance);
        put(data, DCM_ImageType, ultrasound ? "DERIVED\\SECONDARY" : acquisition.imageType);
        data.insertEmptyElement(DCM_Laterality);
        if (ultrasound)
            putUltrasound(data, grid);
        else
            putTomography(data, grid, slice, series, acquisition);
        putPixels(data, grid, pixels, slice);
        if (volume.inverted && !ultrasound)
            put(data, DCM_PhotometricInterpretation, "MONOCHROME1");
        save(file, folder + '/' + instance.rightJustified(4, '0') + ".dcm");
    }
    return written;
}

} // namespace gynseg
