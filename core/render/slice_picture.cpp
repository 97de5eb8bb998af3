#include "core/render/slice_picture.h"

#include "core/image/outlines.h"

#include <QPolygonF>
#include <algorithm>

namespace gynseg {

Window defaultWindow(const Volume& volume)
{
    if (volume.components == 3 || (volume.voxels.index() == 0 && volume.geometry.size[2] == 1))
        return {};
    std::vector<float> sample;
    std::visit(
        [&](const auto& all) {
            const std::size_t step = all.size() / 50'000 | 1;
            for (std::size_t i = 0; i < all.size(); i += step)
                sample.push_back(all[i]);
        },
        volume.voxels);
    const auto percentile = [&](double share) {
        const auto at =
            sample.begin() + std::lround(share * static_cast<double>(sample.size() - 1));
        std::ranges::nth_element(sample, at);
        return static_cast<double>(*at);
    };
    const double low = percentile(0.005);
    const double high = percentile(0.999);
    return {(low + high) / 2, high > low ? high - low : 1};
}

QImage slicePicture(std::span<const float> values, const Volume& volume, const Geometry& grid,
                    const Window& window)
{
    const auto gain = static_cast<float>((volume.inverted ? -255 : 255) / window.width);
    const auto level = static_cast<float>(window.level);
    const auto shade = [&](float value) {
        return static_cast<int>(std::clamp((value - level) * gain + 128, 0.0F, 255.0F));
    };
    const int green = volume.components / 3;
    const int blue = 2 * green;
    const int stripe = std::max(grid.size[0] / 40, 2);
    QImage picture(grid.size[0], grid.size[1], QImage::Format_RGB32);
    const float* value = values.data();
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < grid.size[0]; ++x, value += volume.components) {
            if (std::isnan(*value))
                row[x] = (x + y) / stripe % 2 ? qRgb(0, 0, 0) : qRgb(14, 18, 26);
            else
                row[x] = green ? qRgb(shade(value[0]), shade(value[green]), shade(value[blue]))
                               : 0xff000000U | 0x010101U * shade(*value);
        }
    }
    return picture;
}

MaskPicture maskPicture(std::span<const std::uint8_t> inside, const Geometry& grid)
{
    MaskPicture picture;
    for (int y = 0; y < grid.size[1]; ++y) {
        const auto row = inside.subspan(grid.offsetOf({0, y, 0}), grid.size[0]);
        for (auto start = std::ranges::find(row, 1); start != row.end();) {
            const auto end = std::find(start, row.end(), 0);
            picture.fill << QRectF(double(start - row.begin()), y, double(end - start), 1);
            start = std::find(end, row.end(), 1);
        }
    }
    for (const QList<QPointF>& outline : outlinesOf(inside, grid))
        picture.outlines << QPolygonF(outline + outline.first(1)).translated(0.5, 0.5);
    return picture;
}

} // namespace gynseg
