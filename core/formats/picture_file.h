#pragma once

#include "core/image/volume.h"

namespace gynseg {

/// A PNG, JPEG, BMP or TIFF as one uncalibrated frame. Throws Error.
Volume readPictureFile(const QString& path);

/// One PNG a slice. Values that are not unsigned integers are rounded, or spread over 16 bits if
/// they do not fit.
QList<QByteArray> encodePngSlices(const Volume& volume);

} // namespace gynseg
