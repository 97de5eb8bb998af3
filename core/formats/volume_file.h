#pragma once

#include "core/image/volume.h"

namespace gynseg {

/// A NIfTI or NRRD file. Throws Error.
Volume readVolumeFile(const QString& path);

/// NIfTI or NRRD, as the name ends. Throws Error.
void writeVolumeFile(const QString& path, const Volume& volume);

} // namespace gynseg
