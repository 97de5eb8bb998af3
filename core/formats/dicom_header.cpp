#include "core/formats/dicom_header.h"

#include "core/formats/dicom_items.h"
#include "core/formats/dicom_ultrasound.h"
#include "core/formats/dicom_vendors.h"
#include "core/formats/image_limits.h"

#include <dcmtk/dcmdata/dcistrmf.h>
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
    // Scanners write these terms, which DCMTK takes only in the standard's form.
    QString set = text(&data, DCM_SpecificCharacterSet);
    if (set == "ISO 2022 IR 100")
        set = "ISO_IR 100";
    else if (set == "ISO_IR 58")
        set = "GB18030";
    else if (set.startsWith("ISO 2022") && !set.contains('\\'))
        set.prepend('\\');
    DcmSpecificCharacterSet converter;
    if (converter.selectCharacterSet(qPrintable(set)).bad())
        return;
    for (const DcmTagKey& tag : {DCM_PatientName, DCM_PatientID, DCM_IssuerOfPatientID,
                                 DCM_AccessionNumber, DCM_SeriesDescription}) {
        DcmElement* element = nullptr;
        if (data.findAndGetElement(tag, element).good())
            element->convertCharacterSet(converter);
    }
}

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
    slice.fatSaturated = text(data, DCM_ScanOptions).split('\\').contains("FS");
    slice.anonymised = text(data, DCM_PatientIdentityRemoved) == "YES";
    return slice;
}

RawPixels rawPixelsOf(DcmDataset& data, int frames)
{
    DcmElement* element = nullptr;
    data.findAndGetElement(DCM_PixelData, element);
    const auto* onDisk = dynamic_cast<const DcmInputFileStreamFactory*>(element->getInputStream());
    const auto whole = [&](const DcmTagKey& tag) { return text(&data, tag).toInt(); };
    const QString photometric = text(&data, DCM_PhotometricInterpretation);
    const RawPixels raw{onDisk ? qint64(onDisk->getOffset()) : 0,
                        whole(DCM_Columns),
                        whole(DCM_Rows),
                        whole(DCM_BitsAllocated),
                        whole(DCM_BitsStored),
                        whole(DCM_PixelRepresentation) == 1,
                        photometric == "MONOCHROME1"};
    const bool plain =
        (data.getOriginalXfer() == EXS_LittleEndianExplicit ||
         data.getOriginalXfer() == EXS_LittleEndianImplicit) &&
        photometric.startsWith("MONOCHROME") && whole(DCM_SamplesPerPixel) == 1 &&
        (raw.bits == 8 || raw.bits == 16) && raw.bitsStored <= raw.bits &&
        whole(DCM_HighBit) == raw.bitsStored - 1 &&
        element->getLengthField() >= qint64(raw.width) * raw.height * frames * raw.bits / 8;
    return plain ? raw : RawPixels();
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
    const RawPixels raw = rawPixelsOf(*data, frameCount);
    for (int frame = 0; frame < frameCount; ++frame) {
        DicomSlice slice = sliceOf(groupsOf(frame));
        slice.pixels.path = path;
        slice.pixels.frame = frame;
        slice.pixels.raw = raw;
        // Without functional groups, the one position is that of the first frame alone.
        slice.positioned &= header.series.modality != "US" && (frameCount == 1 || !frames.empty());
        header.slices << slice;
    }
    requireSensibleSize(static_cast<double>(header.slices.front().geometry.sliceSize()));
    if (header.slices.front().imageType.contains("MOSAIC"))
        header.slices = mosaicTiles(*data, header.slices.front());
    readScreenLayout(*data, header);
    DcmItem* drawnOn =
        child(child(data, DCM_ReferencedSeriesSequence), DCM_ReferencedInstanceSequence);
    header.referencedImage = text(drawnOn, DCM_ReferencedSOPInstanceUID);
    return header;
}

} // namespace gynseg
