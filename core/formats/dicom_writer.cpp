#include "core/formats/dicom_writer.h"

#include "core/base/files.h"
#include "core/formats/dicom_items.h"

#include <dcmtk/ofstd/ofuuid.h>

#include <QUuid>
#include <span>

namespace gynseg {
namespace {

using namespace dicom;

void putSeries(DcmItem& data, const DicomSeries& series)
{
    const DicomIdentity& identity = series.identity;
    put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
    put(data, DCM_PatientID, identity.recordNumber);
    put(data, DCM_PatientName, identity.name);
    put(data, DCM_PatientBirthDate, identity.birthDate);
    put(data, DCM_PatientSex, identity.sex);
    put(data, DCM_StudyInstanceUID, identity.studyUid);
    put(data, DCM_StudyDate, identity.studyDate);
    put(data, DCM_StudyTime, identity.studyTime);
    put(data, DCM_AccessionNumber, identity.accession);
    put(data, DCM_SeriesInstanceUID, series.uid);
    put(data, DCM_SeriesNumber, QString::number(series.number));
    put(data, DCM_SeriesDescription, series.description);
    put(data, DCM_Modality, series.modality);
    put(data, DCM_Manufacturer, series.scanner);
    for (const DcmTagKey& unknown : {DCM_StudyID, DCM_ReferringPhysicianName})
        data.insertEmptyElement(unknown);
}

template <typename T>
void putPixels(DcmItem& data, const Geometry& grid, std::span<const float> values)
{
    constexpr Uint16 bits = 8 * sizeof(T);
    put(data, DCM_PhotometricInterpretation, "MONOCHROME2");
    data.putAndInsertUint16(DCM_SamplesPerPixel, 1);
    data.putAndInsertUint16(DCM_Columns, grid.size[0]);
    data.putAndInsertUint16(DCM_Rows, grid.size[1]);
    data.putAndInsertUint16(DCM_BitsAllocated, bits);
    data.putAndInsertUint16(DCM_BitsStored, bits);
    data.putAndInsertUint16(DCM_HighBit, bits - 1);
    data.putAndInsertUint16(DCM_PixelRepresentation, 0);
    std::vector<T> pixels(values.size());
    std::ranges::transform(values, pixels.begin(), [](float value) {
        return static_cast<T>(std::clamp<float>(value + 0.5F, 0, std::numeric_limits<T>::max()));
    });
    if constexpr (bits == 8)
        data.putAndInsertUint8Array(DCM_PixelData, pixels.data(), pixels.size());
    else
        data.putAndInsertUint16Array(DCM_PixelData, pixels.data(), pixels.size());
}

void putMr(DcmItem& data, const Geometry& grid, int slice, const DicomSeries& series,
           const DicomAcquisition& acquisition)
{
    const Vec3 position = grid.toPatient()(toVec3({0, 0, slice}));
    const auto& [right, down, normal] = grid.axes;
    put(data, DCM_SOPClassUID, UID_MRImageStorage);
    put(data, DCM_FrameOfReferenceUID, series.frameOfReference);
    put(data, DCM_ImagePositionPatient, {position.x, position.y, position.z});
    put(data, DCM_ImageOrientationPatient, {right.x, right.y, right.z, down.x, down.y, down.z});
    put(data, DCM_PixelSpacing, std::vector{grid.spacing.y, grid.spacing.x});
    put(data, DCM_SliceThickness, std::vector{grid.spacing.z});
    put(data, DCM_ScanningSequence, series.spinEcho ? "SE" : "RM");
    put(data, DCM_SequenceVariant, "NONE");
    put(data, DCM_RepetitionTime, std::vector{series.repetitionTime});
    put(data, DCM_EchoTime, std::vector{acquisition.echoTime});
    if (acquisition.bValue)
        data.putAndInsertFloat64(DCM_DiffusionBValue, *acquisition.bValue);
}

void putUltrasound(DcmItem& data, const Geometry& grid)
{
    put(data, DCM_SOPClassUID, UID_UltrasoundImageStorage);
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

void writeDicomSlices(const QString& folder, const Volume& volume, const DicomSeries& series,
                      const DicomAcquisition& acquisition)
{
    makeFolder(folder);
    const Geometry& grid = volume.geometry;
    const std::vector<float> values = volume.grey();
    for (int slice = 0; slice < grid.size[2]; ++slice) {
        const QString instance = QString::number(acquisition.firstInstance + slice);
        const auto pixels = std::span(values).subspan(slice * grid.sliceSize(), grid.sliceSize());
        DcmFileFormat file;
        DcmItem& data = *file.getDataset();
        putSeries(data, series);
        put(data, DCM_SOPInstanceUID, uidFrom((series.uid + '/' + instance).toUtf8()));
        put(data, DCM_InstanceNumber, instance);
        put(data, DCM_ImageType, acquisition.imageType);
        if (series.modality == "US") {
            putUltrasound(data, grid);
            putPixels<Uint8>(data, grid, pixels);
        } else {
            putMr(data, grid, slice, series, acquisition);
            putPixels<Uint16>(data, grid, pixels);
        }
        save(file, folder + '/' + instance.rightJustified(4, '0') + ".dcm");
    }
}

} // namespace gynseg
