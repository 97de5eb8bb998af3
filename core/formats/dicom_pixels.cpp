#include "core/formats/dicom_pixels.h"

#include "core/formats/dicom_raw.h"
#include "core/formats/image_limits.h"

#include <gdcmImageReader.h>

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <span>

namespace gynseg {
namespace {

using Photometric = gdcm::PhotometricInterpretation;

/// Frames of one file. Colour is interleaved 8-bit RGB.
struct Frames {
    QString path;
    std::size_t width = 0;
    std::size_t height = 0;
    std::size_t count = 0;
    gdcm::PixelFormat format;
    bool colour = false;
    bool inverted = false;
    std::vector<std::uint8_t> bytes;
    std::size_t first = 0; ///< the number of the first frame held

    bool holds(const PixelSource& source) const
    {
        return source.path == path && source.frame - first < count;
    }
};

char* raw(std::vector<std::uint8_t>& bytes)
{
    return reinterpret_cast<char*>(bytes.data());
}

void applyPalette(const gdcm::LookupTable& palette, Frames& frames)
{
    std::vector<std::uint8_t> rgb(frames.bytes.size() * 3);
    if (!palette.Decode(raw(rgb), rgb.size(), raw(frames.bytes), frames.bytes.size()))
        throwDamagedImage();
    frames.bytes = std::move(rgb);
}

void keepHighBytes(std::vector<std::uint8_t>& bytes)
{
    for (std::size_t i = 0; i < bytes.size() / 2; ++i)
        bytes[i] = bytes[2 * i + 1];
    bytes.resize(bytes.size() / 2);
}

void interleavePlanes(Frames& frames)
{
    const std::vector<std::uint8_t> planes = frames.bytes;
    const std::size_t pixels = frames.width * frames.height;
    for (std::size_t plane = 0; plane < frames.count * 3; ++plane) {
        for (std::size_t i = 0; i < pixels; ++i)
            frames.bytes[(plane / 3 * pixels + i) * 3 + plane % 3] = planes[plane * pixels + i];
    }
}

/// DICOM PS3.3 C.7.6.3.1.2.
void convertYbrToRgb(std::vector<std::uint8_t>& bytes)
{
    const auto level = [](double value) { return std::clamp(value + 0.5, 0.0, 255.0); };
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const double y = bytes[i];
        const double blue = bytes[i + 1] - 128.0;
        const double red = bytes[i + 2] - 128.0;
        bytes[i] = static_cast<std::uint8_t>(level(y + 1.402 * red));
        bytes[i + 1] = static_cast<std::uint8_t>(level(y - 0.344136 * blue - 0.714136 * red));
        bytes[i + 2] = static_cast<std::uint8_t>(level(y + 1.772 * blue));
    }
}

Frames readRaw(const PixelSource& source)
{
    const RawPixels& layout = source.raw;
    const auto bits = static_cast<unsigned short>(layout.bitsStored);
    Frames frame{source.path,
                 std::size_t(layout.width),
                 std::size_t(layout.height),
                 1,
                 gdcm::PixelFormat(1, layout.bits, bits, bits - 1, layout.isSigned),
                 false,
                 layout.inverted,
                 {},
                 std::size_t(source.frame)};
    frame.bytes.resize(frame.width * frame.height * layout.bits / 8);
    readRawFrame(source, frame.bytes.data());
    return frame;
}

Frames decode(const PixelSource& source)
{
    if (source.raw.offset > 0)
        return readRaw(source);
    const QString& path = source.path;
    gdcm::ImageReader reader;
    reader.SetFileName(QFile::encodeName(path).constData());
    if (!reader.Read())
        throwDamagedImage();
    const gdcm::Image& image = reader.GetImage();
    const auto photometric = image.GetPhotometricInterpretation().GetType();
    Frames frames{path, image.GetColumns(), image.GetRows(),
                  image.GetNumberOfDimensions() > 2 ? image.GetDimension(2) : 1,
                  image.GetPixelFormat()};
    frames.colour =
        frames.format.GetSamplesPerPixel() == 3 || photometric == Photometric::PALETTE_COLOR;
    frames.inverted = photometric == Photometric::MONOCHROME1;

    // GDCM trusts Rows and Columns, however few pixels follow.
    const std::size_t pixels = frames.width * frames.height * frames.count;
    requireSensibleSize(static_cast<double>(pixels));
    const std::size_t length = pixels * frames.format.GetPixelSize();
    const gdcm::ByteValue* stored = image.GetDataElement().GetByteValue();
    const std::size_t needed = photometric == Photometric::YBR_FULL_422 ? length / 3 * 2 : length;
    if ((stored && stored->GetLength() < needed) || image.GetBufferLength() != length)
        throwDamagedImage();
    // No large scan compresses that well, and finding out by decoding would take seconds.
    if (length > 100'000'000 && std::cmp_greater(length / 500, QFileInfo(path).size()))
        throwDamagedImage();
    frames.bytes.resize(length);
    if (!image.GetBuffer(raw(frames.bytes)))
        throwDamagedImage();

    if (photometric == Photometric::PALETTE_COLOR)
        applyPalette(image.GetLUT(), frames);
    if (frames.colour && frames.format.GetBitsAllocated() == 16)
        keepHighBytes(frames.bytes);
    if (frames.format.GetSamplesPerPixel() == 3 && image.GetPlanarConfiguration() == 1)
        interleavePlanes(frames);
    if (photometric == Photometric::YBR_FULL || photometric == Photometric::YBR_FULL_422)
        convertYbrToRgb(frames.bytes);
    return frames;
}

template <typename T>
void rescaleRow(const std::uint8_t* row, const Frames& frames, const PixelSource& source,
                std::span<float> out)
{
    // The bits above those stored may hold an overlay.
    const int unused = static_cast<int>(8 * sizeof(T)) - frames.format.GetBitsStored();
    const int shift = std::clamp<int>(unused, 0, 8 * sizeof(T) - 1);
    const auto* values = reinterpret_cast<const T*>(row);
    for (std::size_t x = 0; x < out.size(); ++x) {
        const auto value = static_cast<T>(static_cast<T>(values[x] << shift) >> shift);
        out[x] = static_cast<float>(value * source.slope + source.intercept);
    }
}

auto rescalerFor(const gdcm::PixelFormat& format)
{
    const bool isSigned = format.GetPixelRepresentation() == 1;
    switch (format.GetPixelSize()) {
    case 1:
        return isSigned ? rescaleRow<std::int8_t> : rescaleRow<std::uint8_t>;
    case 2:
        return isSigned ? rescaleRow<std::int16_t> : rescaleRow<std::uint16_t>;
    case 4:
        return isSigned ? rescaleRow<std::int32_t> : rescaleRow<std::uint32_t>;
    default:
        throwDamagedImage();
    }
}

} // namespace

Volume readDicomPixels(const Geometry& grid, const QList<PixelSource>& sources)
{
    requireSensibleSize(static_cast<double>(grid.voxelCount()));
    const std::size_t width = grid.size[0];
    const std::size_t height = grid.size[1];
    Frames frames = decode(sources.front());
    const bool colour = frames.colour;
    std::vector<std::uint8_t> rgb(colour ? grid.voxelCount() * 3 : 0);
    std::vector<float> values(colour ? 0 : grid.voxelCount());

    std::size_t offset = 0;
    for (const PixelSource& source : sources) {
        if (!frames.holds(source))
            frames = decode(source);
        const std::size_t across = std::max<std::size_t>(frames.width / width, 1);
        const std::size_t left = source.tile % across * width;
        const std::size_t top = source.tile / across * height;
        if (frames.colour != colour || !frames.holds(source) || left + width > frames.width ||
            top + height > frames.height)
            throwDamagedImage();
        for (std::size_t y = 0; y < height; ++y, offset += width) {
            const std::size_t first =
                ((source.frame - frames.first) * frames.height + top + y) * frames.width + left;
            if (colour) {
                std::copy_n(&frames.bytes[first * 3], width * 3, &rgb[offset * 3]);
            } else {
                rescalerFor(frames.format)(&frames.bytes[first * frames.format.GetPixelSize()],
                                           frames, source, {&values[offset], width});
            }
        }
    }
    Volume volume = colour ? Volume::fromRgb(grid, std::move(rgb))
                           : Volume::fromValues(grid, std::move(values));
    volume.inverted = frames.inverted;
    return volume;
}

} // namespace gynseg
