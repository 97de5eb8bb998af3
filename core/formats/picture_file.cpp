#include "core/formats/picture_file.h"

#include "core/base/files.h"
#include "core/formats/image_limits.h"

#include <turbojpeg.h>

#include <QImage>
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
    QImage image = QImage::fromData(bytes);
    if (image.isNull())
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

} // namespace gynseg
