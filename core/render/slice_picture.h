#pragma once

#include "core/image/mask.h"
#include "core/image/volume.h"

#include <QColor>
#include <QImage>
#include <QList>
#include <QPoint>
#include <QPolygonF>
#include <QSize>
#include <span>

namespace gynseg {

/// The values that are shown from black to white.
struct Window {
    double level = 127.5;
    double width = 255;

    bool operator==(const Window&) const = default;

    static Window between(double low, double high)
    {
        return {(low + high) / 2, high > low ? high - low : 1};
    }
    /// Spans all but the brightest and darkest few of the values. Empty if none is a number.
    static std::optional<Window> around(std::vector<float> values);
};

/// Pictures keep their 8 bits; other images get the window around their values.
Window defaultWindow(const Volume& volume);

/// `values` are one slice of `volume` on `grid`. Where the volume does not reach, the picture is
/// hatched, so that it cannot be mistaken for dark tissue.
QImage slicePicture(std::span<const float> values, const Volume& volume, const Geometry& grid,
                    const Window& window);

/// Lays one value a pixel over a slice's picture, in colours from black through red and yellow to
/// white. The lower half of the window fades out, and NaN leaves the picture as it is.
void fuseInto(QImage& picture, std::span<const float> values, const Window& window, double opacity);

/// One slice of a mask, ready to paint. Pixel (x, y) covers the unit square from (x, y).
struct MaskPicture {
    QImage fill; ///< of the part that holds the mask; null if there is none
    QPoint origin;
    QList<QPolygonF> outlines; ///< closed
};

MaskPicture maskPicture(const Mask& mask, const Geometry& slice, const QColor& fill);

/// The size at which a slice fills a square of this side in true proportion.
QSize squarePixels(const Geometry& grid, int side);

} // namespace gynseg
