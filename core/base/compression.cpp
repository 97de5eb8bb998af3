#include "core/base/compression.h"

#include "core/base/error.h"

#include <zstd.h>

namespace gynseg {

QByteArray compress(const QByteArray& bytes)
{
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    return frame.first(static_cast<qsizetype>(size));
}

QByteArray decompress(const QByteArray& frame, quint64 largest)
{
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size <= largest) {
        QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
        if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) == size)
            return bytes;
    }
    throw Error(Text::tr("stored data is damaged. Run 'gynseg verify' on the study."));
}

} // namespace gynseg
