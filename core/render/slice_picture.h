#pragma once

#include "core/image/volume.h"

#include <QImage>
#include <QLineF>
#include <QList>
#include <span>

namespace gynseg {

/// The values that are shown from black to white.
struct Window {
    double level = 127.5;
    double width = 255;

    bool operator==(const Window&) const = default;
};

/// Pictures keep their 8 bits; other images span all but their brightest and darkest few voxels.
Window defaultWindow(const Volume& volume);

/// `values` are one slice of `volume` on `grid`. Where the volume does not reach, the picture is
/// hatched, so that it cannot be mistaken for dark tissue.
QImage slicePicture(std::span<const float> values, const Volume& volume, const Geometry& grid,
                    const Window& window);

/// One slice of a mask, ready to paint. Pixel (x, y) covers the unit square from (x, y).
struct MaskPicture {
    QList<QRectF> fill;
    QList<QPolygonF> outlines; ///< closed
};

MaskPicture maskPicture(std::span<const std::uint8_t> inside, const Geometry& grid);

} // namespace gynseg
