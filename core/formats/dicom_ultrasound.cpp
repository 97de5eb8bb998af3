#include "core/formats/dicom_ultrasound.h"

#include "core/formats/dicom_items.h"

namespace gynseg {

void readScreenLayout(DcmItem& data, DicomHeader& header)
{
    using namespace dicom;
    // DICOM PS3.3 C.8.5.5.
    constexpr int twoDimensional = 1;
    constexpr int tissue = 1;
    constexpr int colourFlow = 2;
    constexpr int continuousWave = 4;
    constexpr int centimetres = 3;
    const Index3 size = header.slices.front().geometry.size;
    ScreenLayout& screen = header.screen;
    const QString annotated = text(&data, DCM_BurnedInAnnotation);
    screen.burnedInText =
        annotated == "YES" ||
        (annotated != "NO" && header.series.sopClass.startsWith(UID_SecondaryCaptureImageStorage));
    QList<Vec3> spacings;
    QList<QRect> panes;
    for (DcmItem* region : children(&data, DCM_SequenceOfUltrasoundRegions)) {
        const auto whole = [&](const DcmTagKey& tag) {
            return std::clamp(text(region, tag).toInt(), 0, 1 << 20);
        };
        const QRect area(QPoint(whole(DCM_RegionLocationMinX0), whole(DCM_RegionLocationMinY0)),
                         QPoint(whole(DCM_RegionLocationMaxX1), whole(DCM_RegionLocationMaxY1)));
        const int type = whole(DCM_RegionDataType);
        screen.doppler |= type >= colourFlow && type <= continuousWave;
        if (whole(DCM_RegionSpatialFormat) != twoDimensional || area.width() < 8 ||
            area.height() < 8)
            continue;
        screen.regions << area;
        screen.staleCalibration |= area.right() > size[0] * 1.02 || area.bottom() > size[1] * 1.02;
        if (type == tissue) {
            screen.splitScreen |= std::ranges::any_of(panes, [&](const QRect& pane) {
                return !pane.contains(area.center()) && !area.contains(pane.center());
            });
            panes << area;
        }
        const Vec3 spacing{10 * std::abs(number(region, DCM_PhysicalDeltaX).value_or(0)),
                           10 * std::abs(number(region, DCM_PhysicalDeltaY).value_or(0)), 1};
        if (whole(DCM_PhysicalUnitsXDirection) == centimetres &&
            whole(DCM_PhysicalUnitsYDirection) == centimetres && spacing.x * spacing.y > 0)
            spacings << spacing;
    }
    if (screen.staleCalibration)
        screen.regions.clear();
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

} // namespace gynseg
