#include "core/formats/dicom_header.h"

#include "core/formats/dicom_items.h"
#include "core/formats/dicom_vendors.h"
#include "core/formats/image_limits.h"

#include <dcmtk/dcmdata/dcspchrs.h>

#include <QFile>

namespace gynseg {
namespace {

using namespace dicom;

/// Files from before 1993, and from some archives since, have no preamble and start at group 8.
bool looksLikeDicom(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(
            Text::tr("it cannot be opened (%1). Check its permissions.").arg(file.errorString()));
    const QByteArray start = file.read(132);
    return start.mid(128) == "DICM" || start.startsWith(QByteArrayView("\x08\0", 2));
}

/// Converts only what is read, so that a stray byte in some vendor's field cannot fail it.
void convertNamesToUtf8(DcmDataset& data)
{
    DcmSpecificCharacterSet converter;
    if (converter.selectCharacterSet(data).bad())
        return;
    for (const DcmTagKey& tag : {DCM_PatientName, DCM_PatientID, DCM_SeriesDescription}) {
        DcmElement* element = nullptr;
        if (data.findAndGetElement(tag, element).good())
            element->convertCharacterSet(converter);
    }
}

/// Finds a frame's attribute in its own functional group, the shared one, or the data set.
struct FrameGroups {
    DcmItem* data;
    DcmItem* shared;
    DcmItem* own;

    DcmItem* operator[](const DcmTagKey& group) const
    {
        DcmItem* item = child(own, group);
        item = item ? item : child(shared, group);
        return item ? item : data;
    }
};

DicomSeries seriesOf(DcmItem* data, const FrameGroups& first)
{
    const QString scanning = text(data, DCM_ScanningSequence);
    const QString agent = text(data, DCM_ContrastBolusAgent).toLower();
    return {
        .identity = {text(data, DCM_PatientID), text(data, DCM_IssuerOfPatientID),
                     text(data, DCM_PatientName), text(data, DCM_PatientBirthDate),
                     text(data, DCM_PatientSex), text(data, DCM_StudyInstanceUID),
                     text(data, DCM_StudyDate), text(data, DCM_StudyTime),
                     text(data, DCM_AccessionNumber)},
        .uid = text(data, DCM_SeriesInstanceUID),
        .frameOfReference = text(data, DCM_FrameOfReferenceUID),
        .sopClass = text(data, DCM_SOPClassUID),
        .modality = text(data, DCM_Modality),
        .description = text(data, DCM_SeriesDescription),
        .scanner =
            (text(data, DCM_Manufacturer) + ' ' + text(data, DCM_ManufacturerModelName)).trimmed(),
        .number = text(data, DCM_SeriesNumber).toInt(),
        .repetitionTime =
            number(first[DCM_MRTimingAndRelatedParametersSequence], DCM_RepetitionTime).value_or(0),
        .spinEcho = scanning.contains("SE") || text(data, DCM_EchoPulseSequence) == "SPIN",
        .inversion = scanning.contains("IR"),
        .contrast = (!agent.isEmpty() && agent != "none" && agent != "no") ||
                    child(data, DCM_ContrastBolusAgentSequence),
    };
}

DicomSlice sliceOf(const FrameGroups& groups)
{
    DcmItem* data = groups.data;
    DicomSlice slice;
    Geometry& grid = slice.geometry;
    grid.size = {text(data, DCM_Columns).toInt(), text(data, DCM_Rows).toInt(), 1};

    DcmItem* measures = groups[DCM_PixelMeasuresSequence];
    const double rowStep = number(measures, DCM_PixelSpacing, 0).value_or(0);
    const double columnStep = number(measures, DCM_PixelSpacing, 1).value_or(0);
    const double thickness = std::abs(number(measures, DCM_SliceThickness).value_or(0));
    grid.calibrated = rowStep > 0 && columnStep > 0;
    if (grid.calibrated)
        grid.spacing = {columnStep, rowStep, thickness > 0 ? thickness : 1};

    const auto position = vector(groups[DCM_PlanePositionSequence], DCM_ImagePositionPatient);
    const auto right = vector(groups[DCM_PlaneOrientationSequence], DCM_ImageOrientationPatient, 0);
    const auto down = vector(groups[DCM_PlaneOrientationSequence], DCM_ImageOrientationPatient, 3);
    if (grid.calibrated && position && right && down && right->cross(*down).length() > 0.9) {
        slice.positioned = true;
        grid.origin = *position;
        grid.axes = {right->normalised(), down->normalised(), right->cross(*down).normalised()};
    }

    DcmItem* rescale = groups[DCM_PixelValueTransformationSequence];
    const double slope = number(rescale, DCM_RescaleSlope).value_or(1);
    slice.pixels.slope = slope == 0 ? 1 : slope;
    slice.pixels.intercept = number(rescale, DCM_RescaleIntercept).value_or(0);

    DcmItem* type = groups[DCM_MRImageFrameTypeSequence];
    slice.imageType =
        type == data ? text(data, DCM_ImageType)
                     : text(type, DCM_FrameType) + '\\' + text(type, DCM_ComplexImageComponent);
    slice.bValue = bValueOf(*data, groups[DCM_MRDiffusionSequence]);
    slice.echoTime = number(groups[DCM_MREchoSequence], DCM_EffectiveEchoTime)
                         .value_or(number(data, DCM_EchoTime).value_or(0));
    slice.timePoint =
        std::max(text(groups[DCM_FrameContentSequence], DCM_TemporalPositionIndex).toInt(),
                 text(data, DCM_TemporalPositionIdentifier).toInt());
    slice.instanceNumber = text(data, DCM_InstanceNumber).toInt();
    slice.instanceUid = text(data, DCM_SOPInstanceUID);
    return slice;
}

/// Ultrasound is calibrated by its 2-D regions, if they agree.
void calibrateUltrasound(DcmItem* data, DicomHeader& header)
{
    constexpr int twoDimensional = 1;
    constexpr int centimetres = 3;
    const Index3 size = header.slices.front().geometry.size;
    QList<Vec3> spacings;
    for (DcmItem* region : children(data, DCM_SequenceOfUltrasoundRegions)) {
        const Vec3 spacing{10 * std::abs(number(region, DCM_PhysicalDeltaX).value_or(0)),
                           10 * std::abs(number(region, DCM_PhysicalDeltaY).value_or(0)), 1};
        if (number(region, DCM_RegionSpatialFormat) != twoDimensional ||
            number(region, DCM_PhysicalUnitsXDirection) != centimetres ||
            number(region, DCM_PhysicalUnitsYDirection) != centimetres ||
            spacing.x * spacing.y == 0)
            continue;
        spacings << spacing;
        header.staleCalibration |= number(region, DCM_RegionLocationMaxX1) > size[0] * 1.02 ||
                                   number(region, DCM_RegionLocationMaxY1) > size[1] * 1.02;
    }
    if (spacings.isEmpty())
        return;
    const bool agree = std::ranges::all_of(spacings, [&](const Vec3& spacing) {
        return (spacing - spacings.front()).length() < 0.01 * spacing.x;
    });
    for (DicomSlice& slice : header.slices) {
        slice.geometry.calibrated = agree;
        slice.geometry.spacing = agree ? spacings.front() : Vec3{1, 1, 1};
    }
}

} // namespace

std::optional<DicomHeader> readDicomHeader(const QString& path)
{
    if (!looksLikeDicom(path))
        return std::nullopt;
    DcmFileFormat file;
    constexpr Uint32 longestValueRead = 1024; // longer ones, such as pixels, stay on disk
    DicomHeader header;
    header.damaged = file.loadFile(QFile::encodeName(path).constData(), EXS_Unknown, EGL_noChange,
                                   longestValueRead)
                         .bad();
    DcmDataset* data = file.getDataset();
    convertNamesToUtf8(*data);

    const std::vector<DcmItem*> frames = children(data, DCM_PerFrameFunctionalGroupsSequence);
    DcmItem* shared = child(data, DCM_SharedFunctionalGroupsSequence);
    const auto groupsOf = [&](std::size_t frame) {
        return FrameGroups{data, shared, frame < frames.size() ? frames[frame] : nullptr};
    };
    header.series = seriesOf(data, groupsOf(0));
    // A file cut between two elements parses cleanly, but lacks the pixels that its class needs.
    const bool hasPixels = data->tagExists(DCM_PixelData);
    header.damaged |=
        !hasPixels && dcmIsImageStorageSOPClassUID(qPrintable(header.series.sopClass));
    if (header.damaged || !hasPixels)
        return header;

    const int frameCount = std::max(1, text(data, DCM_NumberOfFrames).toInt());
    requireSensibleSize(frameCount * std::max(number(data, DCM_Rows).value_or(0) *
                                                  number(data, DCM_Columns).value_or(0),
                                              5000.0));
    for (int frame = 0; frame < frameCount; ++frame) {
        DicomSlice slice = sliceOf(groupsOf(frame));
        slice.pixels.path = path;
        slice.pixels.frame = frame;
        // Without functional groups, the one position is that of the first frame alone.
        slice.positioned &= header.series.modality != "US" && (frameCount == 1 || !frames.empty());
        header.slices << slice;
    }
    requireSensibleSize(static_cast<double>(header.slices.front().geometry.sliceSize()));
    if (header.slices.front().imageType.contains("MOSAIC"))
        header.slices = mosaicTiles(*data, header.slices.front());
    calibrateUltrasound(data, header);
    return header;
}

} // namespace gynseg
