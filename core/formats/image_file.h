#pragma once

#include "core/image/volume.h"

namespace gynseg {

/// Decodes in this process; users' files go through Decoder instead. Throws Error with the cause
/// and remedy, without the file's name.
Volume readImageFile(const QString& path);

} // namespace gynseg
