#include "core/editing/delta.h"

#include "core/base/compression.h"
#include "core/base/error.h"

#include <QList>
#include <algorithm>

namespace gynseg {
namespace {

using Runs = std::vector<MaskDelta::Run>;

constexpr quint8 format = 1;

void extend(Runs& runs, std::size_t offset)
{
    if (runs.empty() || runs.back().first + runs.back().length != offset)
        runs.push_back({offset, 0});
    ++runs.back().length;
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

Runs fromLengths(const QList<quint32>& lengths)
{
    Runs runs;
    std::size_t end = 0;
    for (qsizetype i = 0; i + 1 < lengths.size(); i += 2) {
        runs.push_back({end + lengths[i], lengths[i + 1]});
        end = runs.back().first + runs.back().length;
    }
    return runs;
}

[[noreturn]] void throwDamaged()
{
    throw Error(Text::tr("a stored mask is damaged. Run 'gynseg verify' on the study."));
}

} // namespace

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
                extend(after.voxels[i] ? delta.added : delta.removed, i);
        }
    }
    return delta;
}

MaskDelta MaskDelta::ofVoxels(std::vector<std::size_t> offsets, bool value)
{
    std::ranges::sort(offsets);
    MaskDelta delta;
    for (const std::size_t offset : offsets)
        extend(value ? delta.added : delta.removed, offset);
    return delta;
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
    quint8 storedFormat = 0;
    QList<quint32> addedLengths;
    QList<quint32> removedLengths;
    if (!unpack(decompress(bytes), storedFormat, addedLengths, removedLengths) ||
        storedFormat != format)
        throwDamaged();
    return {fromLengths(addedLengths), fromLengths(removedLengths)};
}

} // namespace gynseg
