#pragma once

#include "core/image/volume.h"

namespace gynseg {

/// A PNG or JPEG as one uncalibrated frame. Throws Error.
Volume readPictureFile(const QString& path);

} // namespace gynseg
