#include "core/study/stored_image.h"

#include "core/base/compression.h"
#include "core/base/error.h"

namespace gynseg {
namespace {

constexpr quint8 format = 1;

} // namespace

QByteArray encodeImage(const Volume& volume)
{
    return compress(pack(format, volume));
}

Volume loadImage(const Study& study, const Series& series)
{
    const QString& checksum = series.checksum;
    quint8 storedFormat = 0;
    Volume volume;
    if (!unpack(decompress(study.images().read(checksum)), storedFormat, volume) ||
        storedFormat != format) {
        throw Error(Text::tr("'%1' was made by a newer gynseg. Upgrade to open it.")
                        .arg(study.images().pathOf(checksum)));
    }
    volume.geometry = series.placed();
    return volume;
}

} // namespace gynseg
