#include "core/formats/picture_file.h"

#include "core/base/files.h"
#include "core/formats/image_limits.h"

#include <turbojpeg.h>

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QList>
#include <QtEndian>
#include <algorithm>
#include <memory>

namespace gynseg {
namespace {

Geometry frameOf(int width, int height)
{
    requireSensibleSize(static_cast<double>(width) * height);
    return {.size = {width, height, 1}, .calibrated = false};
}

/// Qt's reader paints the missing part of a cut JPEG grey and reports success.
Volume readJpeg(const QByteArray& bytes)
{
    const std::unique_ptr<void, void (*)(tjhandle)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.constData());
    if (tj3DecompressHeader(jpeg.get(), data, bytes.size()) != 0 &&
        tj3GetErrorCode(jpeg.get()) == TJERR_FATAL)
        throwDamagedImage();
    const Geometry frame =
        frameOf(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT));
    if (std::cmp_greater(frame.voxelCount() / 1024,
                         bytes.size())) // no block of 64 pixels is that short
        throwDamagedImage();
    std::vector<std::uint8_t> rgb(frame.voxelCount() * 3);
    if (tj3Decompress8(jpeg.get(), data, bytes.size(), rgb.data(), 0, TJPF_RGB) != 0)
        throwDamagedImage();
    return Volume::fromRgb(frame, std::move(rgb));
}

template <typename T>
std::vector<T> samplesOf(const QImage& image, std::size_t perPixel)
{
    std::vector<T> samples;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const T*>(image.constScanLine(y));
        samples.insert(samples.end(), row, row + image.width() * perPixel);
    }
    return samples;
}

} // namespace

Volume readPictureFile(const QString& path)
{
    const QByteArray bytes = readFile(path);
    if (bytes.startsWith("\xff\xd8"))
        return readJpeg(bytes);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (reader.imageCount() > 1)
        throw Error(Text::tr("it has several pages. Save each as a file of its own."));
    QImage image = reader.read();
    // Qt's BMP reader stops quietly where the file does; the header says how long it should be.
    if (image.isNull() || (bytes.startsWith("BM") &&
                           qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size()))
        throwDamagedImage();
    const Geometry frame = frameOf(image.width(), image.height());
    if (image.format() == QImage::Format_Grayscale16)
        return {frame, samplesOf<std::uint16_t>(image, 1)};
    if (image.format() == QImage::Format_Grayscale8)
        return {frame, samplesOf<std::uint8_t>(image, 1)};
    // Premultiplying turns what is transparent black, whatever colour it hides.
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return Volume::fromRgb(frame,
                           samplesOf<std::uint8_t>(image.convertedTo(QImage::Format_RGB888), 3));
}

QList<QByteArray> encodePngSlices(const Volume& volume)
{
    const Geometry& grid = volume.geometry;
    const auto* bytes = std::get_if<std::vector<std::uint8_t>>(&volume.voxels);
    std::vector<std::uint16_t> words;
    if (!bytes) {
        const std::vector<float> values = volume.grey();
        const auto [low, high] = std::ranges::minmax(values);
        const bool fits =
            low >= 0 && high <= 0xffff &&
            (high > 100 || !std::holds_alternative<std::vector<float>>(volume.voxels));
        for (const float value : values)
            words.push_back(static_cast<std::uint16_t>(
                std::lround(fits ? value : (value - low) / std::max(high - low, 1e-30F) * 0xffff)));
    }
    const auto* data = bytes ? bytes->data() : reinterpret_cast<const std::uint8_t*>(words.data());
    const auto format = !bytes                   ? QImage::Format_Grayscale16
                        : volume.components == 3 ? QImage::Format_RGB888
                                                 : QImage::Format_Grayscale8;
    const qsizetype row = grid.size[0] * qsizetype(bytes ? volume.components : 2);
    QList<QByteArray> slices(grid.size[2]);
    for (int slice = 0; slice < grid.size[2]; ++slice) {
        QBuffer buffer(&slices[slice]);
        constexpr int fastest = 80; // the lightest compression that still compresses
        QImage(data + slice * row * grid.size[1], grid.size[0], grid.size[1], row, format)
            .save(&buffer, "PNG", fastest);
    }
    return slices;
}

} // namespace gynseg
