#include "core/workflows/case_pictures.h"

#include "core/image/frames.h"
#include "core/image/resample.h"
#include "core/render/slice_picture.h"
#include "core/study/stored_image.h"

#include <QColor>
#include <QPainter>
#include <QPen>
#include <QPolygonF>
#include <QRgb>
#include <QSize>
#include <QTransform>
#include <algorithm>

namespace gynseg {

Errors Errors::of(const Mask& truth, const Mask& predicted)
{
    Errors errors{Mask(truth.geometry), Mask(truth.geometry)};
    std::ranges::transform(predicted.voxels, truth.voxels, errors.falsePositives.voxels.begin(),
                           std::greater());
    std::ranges::transform(predicted.voxels, truth.voxels, errors.misses.voxels.begin(),
                           std::less());
    return errors;
}

std::optional<int> Errors::worstSlice() const
{
    Mask both = misses;
    std::ranges::transform(both.voxels, falsePositives.voxels, both.voxels.begin(), std::bit_or());
    return fullestSlice(both, both.geometry.upright());
}

QImage pictureOf(Study& study, const PredictedCase& predicted, int side)
{
    const Case& entry = predicted.entry;
    const Mask truth = loadVersion(study, entry, entry.groundTruth);
    const Mask mask = loadPrediction(study, entry, predicted.prediction.id);
    const Geometry frame = entry.grid().upright();
    const int slice =
        fullestSlice(truth, frame).value_or(fullestSlice(mask, frame).value_or(frame.size[2] / 2));
    const QSize size = squarePixels(frame, side);
    const Geometry grid = frame.resized(size.width(), size.height());
    const Volume image = loadImage(study, *entry.find(entry.reference));
    QImage picture = slicePicture(resliced(image, grid, slice), image, grid, defaultWindow(image))
                         .convertToFormat(QImage::Format_RGB32);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform scale = QTransform::fromScale(double(size.width()) / frame.size[0],
                                                   double(size.height()) / frame.size[1]);
    const auto outline = [&](const Mask& drawn, QRgb colour, Qt::PenStyle style) {
        painter.setPen(QPen(QColor(colour), std::max(1.2, side / 240.0), style));
        for (const QPolygonF& polygon :
             maskPicture(drawn, sliceOf(frame, slice), Qt::transparent).outlines)
            painter.drawPolygon(scale.map(polygon));
    };
    outline(truth, 0x4cdca8, Qt::SolidLine);
    outline(mask, 0xffa63d, Qt::DashLine);
    return picture;
}

} // namespace gynseg
