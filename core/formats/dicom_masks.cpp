#include "core/formats/dicom_masks.h"

#include "core/formats/dicom_header.h"
#include "core/formats/dicom_items.h"
#include "core/formats/image_limits.h"
#include "core/image/outlines.h"

#include <dcmtk/dcmdata/dcrledrg.h>

#include <QFile>
#include <set>

namespace gynseg {
namespace {

using namespace dicom;

/// The stack that the frames lie in. A SEG leaves out empty frames, so the step between slices
/// cannot be read off their positions.
Geometry gridOfFrames(const QList<DicomSlice>& frames, DcmItem* measures,
                      const QList<Geometry>& grids)
{
    const Vec3 normal = frames.front().geometry.axes[2];
    const auto height = [&](const DicomSlice& frame) { return frame.geometry.origin.dot(normal); };
    const auto [lowest, highest] = std::ranges::minmax(frames, {}, height);
    Geometry grid = lowest.geometry;

    std::vector<double> steps{std::abs(number(measures, DCM_SpacingBetweenSlices).value_or(0))};
    for (const Geometry& image : grids) {
        if (std::abs(image.axes[2].dot(normal)) > 0.9999)
            steps.push_back(image.spacing.z);
    }
    // Frames of a thick series would fit a thinner one too, and leave stripes in it.
    if (const auto thickness = number(measures, DCM_SliceThickness))
        std::ranges::stable_sort(steps.begin() + 1, steps.end(), {},
                                 [&](double step) { return std::abs(step - *thickness); });
    steps.push_back(grid.spacing.z);
    for (const double step : steps) {
        grid.spacing.z = step;
        const auto onGrid = [&, toIndex = grid.toPatient().inverse()](const DicomSlice& frame) {
            const Vec3 index = toIndex(frame.geometry.origin);
            return (index - Vec3{0, 0, std::round(index.z)}).length() < 0.1;
        };
        if (step > 0 && std::ranges::all_of(frames, onGrid)) {
            const double slices = std::round((height(highest) - height(lowest)) / step) + 1;
            requireSensibleSize(slices * static_cast<double>(grid.sliceSize()));
            grid.size[2] = static_cast<int>(slices);
            return grid;
        }
    }
    throw Error(
        Text::tr("its frames do not lie in one even stack. Export it again on the image's grid."));
}

MaskReading readSegmentation(DcmDataset& data, const QString& path, const LabelChoice& choice,
                             const QList<Geometry>& grids)
{
    const QList<DicomSlice> frames = readDicomHeader(path).value_or(DicomHeader()).slices;
    const std::vector<DcmItem*> ownGroups = children(&data, DCM_PerFrameFunctionalGroupsSequence);
    DcmItem* shared = child(&data, DCM_SharedFunctionalGroupsSequence);
    DcmRLEDecoderRegistration::registerCodecs();
    data.chooseRepresentation(EXS_LittleEndianExplicit, nullptr);
    const QByteArray pixels = bytes(&data, DCM_PixelData);
    const int bits = text(&data, DCM_BitsAllocated).toInt();
    if (frames.isEmpty() || std::ssize(ownGroups) != frames.size() || (bits != 1 && bits != 8) ||
        std::cmp_less(pixels.size() * 8,
                      frames.size() * frames.front().geometry.sliceSize() * bits))
        throwDamagedImage();
    const auto groups = [&](qsizetype frame) {
        return FrameGroups{&data, shared, ownGroups[frame]};
    };

    // A SEG of ultrasound has no positions, and names the frames that it was drawn on.
    const bool positioned = frames.front().positioned;
    Geometry grid{.size = frames.front().geometry.size, .calibrated = false};
    grid.size[2] = grids.value(0).size[2];
    if (positioned)
        grid = gridOfFrames(frames, groups(0)[DCM_PixelMeasuresSequence], grids);
    const auto sliceOf = [&](qsizetype frame) {
        if (positioned)
            return nearestIndex(grid.toPatient().inverse()(frames[frame].geometry.origin))[2];
        DcmItem* source =
            child(groups(frame)[DCM_DerivationImageSequence], DCM_SourceImageSequence);
        const int slice = std::max(text(source, DCM_ReferencedFrameNumber).toInt(), 1) - 1;
        if (slice >= grid.size[2] || (!source && grid.size[2] > 1))
            throw Error(
                Text::tr("it does not say where its frames lie. Export it again with positions."));
        return slice;
    };

    const bool labelMap = text(&data, DCM_SegmentationType) == "LABELMAP";
    const double half = number(&data, DCM_MaximumFractionalValue).value_or(1) / 2;
    const auto paint = [&](Mask& mask, int segment) {
        for (qsizetype frame = 0; frame < frames.size(); ++frame) {
            if (!labelMap && number(groups(frame)[DCM_SegmentIdentificationSequence],
                                    DCM_ReferencedSegmentNumber) != segment)
                continue;
            std::uint8_t* out = &mask.voxels[grid.offsetOf({0, 0, sliceOf(frame)})];
            // One-bit frames follow each other without padding.
            for (std::size_t i = 0, at = frame * grid.sliceSize(); i < grid.sliceSize();
                 ++i, ++at) {
                const int value = bits == 1 ? pixels[qsizetype(at / 8)] >> at % 8 & 1
                                            : std::uint8_t(pixels[qsizetype(at)]);
                out[i] |= labelMap ? value == segment : value >= half;
            }
        }
    };
    std::vector<Segment> segments;
    bool automatic = false;
    for (DcmItem* item : children(&data, DCM_SegmentSequence)) {
        automatic |= text(item, DCM_SegmentAlgorithmType) == "AUTOMATIC";
        if (const int segment = text(item, DCM_SegmentNumber).toInt(); segment != 0)
            segments.push_back({segment, text(item, DCM_SegmentLabel),
                                [&, segment](Mask& mask) { paint(mask, segment); }});
    }
    MaskReading reading = chooseSegments(grid, segments, choice);
    reading.frameOfReference = text(&data, DCM_FrameOfReferenceUID);
    reading.automatic = automatic;
    return reading;
}

using Contour = std::vector<Vec3>;

std::vector<Contour> closedContoursOf(DcmItem* structure)
{
    std::vector<Contour> contours;
    for (DcmItem* item : children(structure, DCM_ContourSequence)) {
        const QStringList numbers = text(item, DCM_ContourData).split('\\');
        if (!text(item, DCM_ContourGeometricType).startsWith("CLOSED") || numbers.size() < 9)
            continue;
        Contour& contour = contours.emplace_back();
        for (qsizetype i = 0; i + 2 < numbers.size(); i += 3)
            contour.push_back(
                {numbers[i].toDouble(), numbers[i + 1].toDouble(), numbers[i + 2].toDouble()});
    }
    return contours;
}

/// The slice of the grid that the contour lies in, if there is one.
std::optional<int> sliceOf(const Contour& contour, const Geometry& grid)
{
    const AffineMap toIndex = grid.toPatient().inverse();
    const int slice = nearestIndex(toIndex(contour.front()))[2];
    const bool flat = std::ranges::all_of(
        contour, [&](const Vec3& point) { return std::abs(toIndex(point).z - slice) < 0.25; });
    return flat && grid.contains({0, 0, slice}) ? std::optional(slice) : std::nullopt;
}

void paintContours(Mask& mask, const std::vector<Contour>& contours)
{
    const AffineMap toIndex = mask.geometry.toPatient().inverse();
    std::map<int, Outlines> bySlice;
    for (const Contour& contour : contours) {
        const std::optional<int> slice = sliceOf(contour, mask.geometry);
        if (!slice)
            throw Error(Text::tr("its contours do not lie in the slices of any of the case's "
                                 "series. Import the series that they were drawn on."));
        QList<QPointF>& outline = bySlice[*slice].emplaceBack();
        for (const Vec3& point : contour)
            outline << QPointF(toIndex(point).x, toIndex(point).y);
    }
    for (const auto& [slice, outlines] : bySlice)
        fillOutlines(outlines, mask, slice);
}

MaskReading readStructureSet(DcmDataset& data, const LabelChoice& choice,
                             const QList<Geometry>& grids)
{
    if (grids.isEmpty())
        throw Error(
            Text::tr("it holds contours, which need an image to lie on. Import it into a case."));
    std::map<int, DcmItem*> descriptions;
    for (DcmItem* item : children(&data, DCM_StructureSetROISequence))
        descriptions[text(item, DCM_ROINumber).toInt()] = item;

    std::vector<Segment> segments;
    std::vector<Contour> all;
    QString frameOfReference;
    bool automatic = false;
    for (DcmItem* structure : children(&data, DCM_ROIContourSequence)) {
        const int id = text(structure, DCM_ReferencedROINumber).toInt();
        const std::vector<Contour> contours = closedContoursOf(structure);
        frameOfReference = text(descriptions[id], DCM_ReferencedFrameOfReferenceUID);
        automatic |= text(descriptions[id], DCM_ROIGenerationAlgorithm) == "AUTOMATIC";
        if (contours.empty() && child(structure, DCM_ContourSequence)) // a point or a line
            continue;
        all.append_range(contours);
        segments.push_back({id, text(descriptions[id], DCM_ROIName),
                            [contours](Mask& mask) { paintContours(mask, contours); }});
    }
    // Slices of a thick series may all lie on those of a thin one, where the mask would be striped.
    const Geometry grid = std::ranges::max(grids, {}, [&](const Geometry& candidate) {
        std::multiset<int> slices;
        for (const Contour& contour : all) {
            if (const std::optional<int> slice = sliceOf(contour, candidate))
                slices.insert(*slice);
        }
        return std::pair(slices.size(), std::ranges::count_if(slices, [&](int slice) {
                             return slices.contains(slice + 1);
                         }));
    });
    MaskReading reading = chooseSegments(grid, segments, choice);
    reading.frameOfReference = frameOfReference;
    reading.automatic = automatic;
    return reading;
}

} // namespace

MaskReading readDicomMask(const QString& path, const LabelChoice& choice,
                          const QList<Geometry>& grids)
{
    DcmFileFormat file;
    if (file.loadFile(QFile::encodeName(path).constData()).bad())
        throw Error(Text::tr("it is damaged, or no kind of mask that gynseg reads. Give NIfTI, "
                             "NRRD, PNG, DICOM SEG or RTSTRUCT."));
    DcmDataset& data = *file.getDataset();
    data.convertToUTF8();
    const QString modality = text(&data, DCM_Modality);
    if (modality != "SEG" && modality != "RTSTRUCT")
        throw Error(Text::tr(
            "it is DICOM, but no SEG or RTSTRUCT. Check that image and mask are not swapped."));
    return modality == "SEG" ? readSegmentation(data, path, choice, grids)
                             : readStructureSet(data, choice, grids);
}

} // namespace gynseg
