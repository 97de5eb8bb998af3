#pragma once

#include <QByteArray>

namespace gynseg {

/// One Zstandard frame.
QByteArray compress(const QByteArray& bytes);

/// Throws Error if the frame is damaged, or claims more than `largest` bytes.
QByteArray decompress(const QByteArray& frame, quint64 largest = 1ULL << 31);

} // namespace gynseg
