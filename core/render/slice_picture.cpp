#include "core/render/slice_picture.h"

#include "core/image/outlines.h"
#include "core/image/resample.h"

#include <QColor>
#include <QRgb>
#include <QSizeF>
#include <algorithm>

namespace gynseg {
namespace {

/// From a value to a shade, 0 to 255. NaN gives 0.
struct Shading {
    Shading(const Window& window, bool inverted)
        : gain(static_cast<float>((inverted ? -255 : 255) / window.width)),
          level(static_cast<float>(window.level))
    {
    }

    std::uint32_t operator()(float value) const
    {
        float shade = (value - level) * gain + 128;
        shade = shade > 0 ? shade : 0;
        shade = shade < 255 ? shade : 255;
        return static_cast<int>(shade);
    }

    float gain;
    float level;
};

QRgb* rowOf(QImage& picture, int y)
{
    return reinterpret_cast<QRgb*>(picture.scanLine(y));
}

} // namespace

std::optional<Window> Window::around(std::vector<float> values)
{
    std::erase_if(values, [](float value) { return std::isnan(value); });
    if (values.empty())
        return std::nullopt;
    const auto percentile = [&](double share) {
        const auto at =
            values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
        std::ranges::nth_element(values, at);
        return static_cast<double>(*at);
    };
    return between(percentile(0.005), percentile(0.999));
}

Window defaultWindow(const Volume& volume)
{
    if (volume.components == 3 || (volume.voxels.index() == 0 && !volume.geometry.hasDepth()))
        return {};
    std::vector<float> sample;
    std::visit(
        [&](const auto& all) {
            const std::size_t step = all.size() / 50'000 | 1;
            for (std::size_t i = 0; i < all.size(); i += step)
                sample.push_back(all[i]);
        },
        volume.voxels);
    return Window::around(std::move(sample)).value_or(Window());
}

QImage slicePicture(std::span<const float> values, const Volume& volume, const Geometry& grid,
                    const Window& window)
{
    const Shading shade(window, volume.inverted);
    const int components = volume.components;
    const int width = grid.size[0];
    const int stripe = std::max(width / 40, 2);
    std::vector<QRgb> hatching(width + grid.size[1]);
    for (std::size_t i = 0; i < hatching.size(); ++i)
        hatching[i] = i / stripe % 2 ? qRgb(0, 0, 0) : qRgb(14, 18, 26);

    QImage picture(width, grid.size[1], QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        const float* value = &values[grid.offsetOf({0, y, 0}) * components];
        const QRgb* hatch = &hatching[y];
        QRgb* row = rowOf(picture, y);
        const auto fill = [&](int step, auto colourAt) {
            for (int x = 0; x < width; ++x) {
                const QRgb colour = colourAt(value + x * step);
                const QRgb hatched = hatch[x];
                row[x] = std::isnan(value[x * step]) ? hatched : 0xff000000U | colour;
            }
        };
        if (components == 1)
            fill(1, [shade](const float* grey) {
                const QRgb g = shade(*grey);
                return g << 16 | g << 8 | g;
            });
        else
            fill(3, [shade](const float* rgb) {
                return shade(rgb[0]) << 16 | shade(rgb[1]) << 8 | shade(rgb[2]);
            });
    }
    return picture;
}

void fuseInto(QImage& picture, std::span<const float> values, const Window& window, double opacity)
{
    const Shading shade(window, false);
    const int share = qRound(opacity * 256);
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const float* value = &values[std::size_t(y) * width];
        QRgb* row = rowOf(picture, y);
        for (int x = 0; x < width; ++x) {
            const int heat = 3 * static_cast<int>(shade(value[x]));
            const int weight = share * std::min(heat, 382) / 382;
            const auto mix = [&](int under, int from) {
                return under + (std::clamp(heat - from, 0, 255) - under) * weight / 256;
            };
            row[x] = qRgb(mix(qRed(row[x]), 0), mix(qGreen(row[x]), 255), mix(qBlue(row[x]), 510));
        }
    }
}

MaskPicture maskPicture(const Mask& mask, const Geometry& slice, const QColor& fill)
{
    const Box reach = boxOn(slice, mask.geometry);
    const Mask cut = resampled(mask, partOf(slice, reach));
    const Box box = cut.bounds();
    if (box.empty())
        return {};
    const Mask part = cut.cropped(box);
    const Geometry& grid = part.geometry;
    MaskPicture picture{QImage(grid.size[0], grid.size[1], QImage::Format_ARGB32_Premultiplied),
                        {reach.low[0] + box.low[0], reach.low[1] + box.low[1]}};
    const QRgb colour = qPremultiply(fill.rgba());
    std::ranges::transform(part.voxels, rowOf(picture.fill, 0),
                           [&](int inside) { return inside ? colour : 0; });
    for (const QList<QPointF>& outline : outlinesOf(part.voxels, grid))
        picture.outlines
            << QPolygonF(outline + outline.first(1)).translated(picture.origin + QPointF(0.5, 0.5));
    return picture;
}

QSize squarePixels(const Geometry& grid, int side)
{
    return QSizeF(grid.size[0] * grid.spacing.x, grid.size[1] * grid.spacing.y)
        .scaled(side, side, Qt::KeepAspectRatio)
        .toSize()
        .expandedTo({1, 1});
}

} // namespace gynseg
