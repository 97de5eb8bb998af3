#pragma once

#include <QByteArray>

namespace gynseg {

/// One Zstandard frame.
QByteArray compress(const QByteArray& bytes);

/// Throws Error if the frame is damaged.
QByteArray decompress(const QByteArray& frame);

} // namespace gynseg
