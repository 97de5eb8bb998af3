#include "core/editing/delta.h"

#include "core/base/compression.h"
#include "core/base/error.h"

#include <QList>
#include <algorithm>

namespace gynseg {
namespace {

using Runs = std::vector<MaskDelta::Run>;

constexpr quint8 format = 1;

void extend(Runs& runs, std::size_t offset, std::size_t length)
{
    if (runs.empty() || runs.back().first + runs.back().length != offset)
        runs.push_back({offset, 0});
    runs.back().length += length;
}

/// Gaps and lengths in turn, which repeat from row to row and so compress well.
QList<quint32> toLengths(const Runs& runs)
{
    QList<quint32> lengths;
    std::size_t end = 0;
    for (const auto& [first, length] : runs) {
        lengths << static_cast<quint32>(first - end) << static_cast<quint32>(length);
        end = first + length;
    }
    return lengths;
}

[[noreturn]] void throwDamaged()
{
    throw Error(Text::tr("a stored mask is damaged. Run 'gynseg verify' on the study."));
}

/// A packet's masks come from elsewhere, so no count is taken on trust.
Runs readRuns(QDataStream& stream)
{
    quint32 count = 0;
    stream >> count;
    if (count % 2 != 0 || count > stream.device()->bytesAvailable() / 4)
        throwDamaged();
    Runs runs(count / 2);
    std::size_t end = 0;
    for (MaskDelta::Run& run : runs) {
        quint32 gap = 0;
        quint32 length = 0;
        stream >> gap >> length;
        if (length == 0)
            throwDamaged();
        run = {end + gap, length};
        end = run.first + length;
    }
    return runs;
}

} // namespace

MaskDelta MaskDelta::whole(const Mask& mask, const Box& box)
{
    MaskDelta delta;
    const std::uint8_t* voxels = mask.voxels.data();
    for (int z = box.low[2]; z < box.high[2]; ++z) {
        for (int y = box.low[1]; y < box.high[1]; ++y) {
            const std::uint8_t* row = voxels + mask.geometry.offsetOf({0, y, z});
            const std::uint8_t* end = row + box.high[0];
            for (const auto* at = std::find(row + box.low[0], end, 1); at != end;) {
                const std::uint8_t* gap = std::find(at, end, 0);
                extend(delta.added, at - voxels, gap - at);
                at = std::find(gap, end, 1);
            }
        }
    }
    return delta;
}

MaskDelta MaskDelta::between(const Mask& before, const Mask& after)
{
    constexpr std::size_t block = 256;
    MaskDelta delta;
    for (std::size_t first = 0; first < after.voxels.size(); first += block) {
        const std::size_t length = std::min(block, after.voxels.size() - first);
        if (std::memcmp(&before.voxels[first], &after.voxels[first], length) == 0)
            continue;
        for (std::size_t i = first; i < first + length; ++i) {
            if (before.voxels[i] != after.voxels[i])
                delta.note(i, after.voxels[i]);
        }
    }
    return delta;
}

MaskDelta MaskDelta::ofVoxels(std::vector<std::size_t> offsets, bool value)
{
    std::ranges::sort(offsets);
    MaskDelta delta;
    for (const std::size_t offset : offsets)
        delta.note(offset, value);
    return delta;
}

void MaskDelta::note(std::size_t offset, bool value)
{
    extend(value ? added : removed, offset, 1);
}

Box MaskDelta::bounds(const Geometry& grid) const
{
    const auto voxelAt = [&](std::size_t offset) {
        const Index3 index{int(offset % grid.size[0]), int(offset / grid.size[0] % grid.size[1]),
                           int(offset / grid.sliceSize())};
        return Box{index, {index[0] + 1, index[1] + 1, index[2] + 1}};
    };
    Box all;
    for (const Runs* runs : {&added, &removed}) {
        for (const auto& [first, length] : *runs) {
            Box box = voxelAt(first).united(voxelAt(first + length - 1));
            // A run that leaves its row or slice passes through both its ends.
            for (const int axis : {1, 0}) {
                if (box.high[axis + 1] - box.low[axis + 1] > 1) {
                    box.low[axis] = 0;
                    box.high[axis] = grid.size[axis];
                }
            }
            all = all.united(box);
        }
    }
    return all;
}

std::set<int> MaskDelta::slicesOn(const Geometry& grid, const Geometry& shown) const
{
    std::set<int> slices;
    const AffineMap toShown = grid.mapTo(shown);
    for (const Run& run : added) {
        const Box box = MaskDelta{{run}}.bounds(grid);
        const auto [first, last] =
            std::minmax({nearestIndex(toShown(toVec3(box.low)))[2],
                         nearestIndex(toShown(toVec3(box.high) - Vec3{1, 1, 1}))[2]});
        for (int slice = first; slice <= last; ++slice)
            slices.insert(slice);
    }
    return slices;
}

MaskDelta MaskDelta::inSlice(const Geometry& grid, int slice) const
{
    MaskDelta part;
    for (const auto& [first, length] : added) {
        const std::size_t from = std::max(first, grid.offsetOf({0, 0, slice}));
        const std::size_t end = std::min(first + length, grid.offsetOf({0, 0, slice + 1}));
        if (from < end)
            part.added.push_back({from, end - from});
    }
    return part;
}

void MaskDelta::applyTo(Mask& mask) const
{
    for (const auto& [runs, value] : {std::pair(&added, 1), std::pair(&removed, 0)}) {
        for (const auto& [first, length] : *runs) {
            if (first + length > mask.voxels.size())
                throwDamaged();
            std::fill_n(mask.voxels.data() + first, length, value);
        }
    }
}

QByteArray MaskDelta::encode() const
{
    return compress(pack(format, toLengths(added), toLengths(removed)));
}

MaskDelta MaskDelta::decode(const QByteArray& bytes)
{
    QDataStream stream(decompress(bytes, 1 << 27));
    useStoredForm(stream);
    quint8 storedFormat = 0;
    stream >> storedFormat;
    MaskDelta delta{readRuns(stream), readRuns(stream)};
    if (stream.status() != QDataStream::Ok || storedFormat != format)
        throwDamaged();
    return delta;
}

std::size_t voxelsIn(const Runs& runs)
{
    std::size_t count = 0;
    for (const MaskDelta::Run& run : runs)
        count += run.length;
    return count;
}

} // namespace gynseg
