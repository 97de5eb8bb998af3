#include "core/formats/dicom_raw.h"

#include "core/formats/image_limits.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <numeric>
#include <span>

namespace gynseg {

void readRawFrame(const PixelSource& source, void* out)
{
    const qint64 length = qint64(source.raw.width) * source.raw.height * source.raw.bits / 8;
    QFile file(source.path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ||
        !file.seek(source.raw.offset + source.frame * length) ||
        file.read(static_cast<char*>(out), length) != length)
        throwDamagedImage();
}

std::optional<Volume> readPlainStack(const Geometry& grid, const QList<PixelSource>& sources)
{
    const auto isPlain = [&](const PixelSource& source) {
        const RawPixels& raw = source.raw;
        return raw.offset > 0 && raw.bits == 16 && raw.bitsStored > 8 &&
               raw.width == grid.size[0] && raw.height == grid.size[1] && source.slope == 1 &&
               source.intercept == 0;
    };
    if (!std::ranges::all_of(sources, isPlain))
        return std::nullopt;
    requireSensibleSize(static_cast<double>(grid.voxelCount()));

    if (std::cmp_less(QFileInfo(sources.back().path).size(),
                      2 * grid.sliceSize() * (sources.back().frame + 1)))
        throwDamagedImage();
    std::vector<std::int16_t> values(grid.voxelCount());
    int allBits = 0;
    for (qsizetype slice = 0; slice < sources.size(); ++slice) {
        const RawPixels& raw = sources[slice].raw;
        const auto frame = std::span(values).subspan(slice * grid.sliceSize(), grid.sliceSize());
        readRawFrame(sources[slice], frame.data());
        const int bits =
            std::reduce(frame.begin(), frame.end(), std::int16_t(0), std::bit_or<std::int16_t>());
        // Anything in or above the top stored bit may be a sign or an overlay.
        const bool asStored = raw.isSigned && raw.bitsStored == 16;
        if (!asStored && (bits < 0 || bits >> (raw.bitsStored - (raw.isSigned ? 1 : 0)) != 0))
            return std::nullopt;
        allBits |= bits;
    }
    Volume volume{.geometry = grid, .inverted = sources.back().raw.inverted};
    if (allBits >> 8 == 0)
        volume.voxels = std::vector<std::uint8_t>(values.begin(), values.end());
    else
        volume.voxels = std::move(values);
    return volume;
}

} // namespace gynseg
