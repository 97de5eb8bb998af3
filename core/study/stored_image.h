#pragma once

#include "core/image/volume.h"
#include "core/study/study.h"

namespace gynseg {

/// The bytes of a file in a study's images/.
QByteArray encodeImage(const Volume& volume);

/// Throws Error if the file is missing or damaged.
Volume loadImage(const Study& study, const QString& checksum);

} // namespace gynseg
