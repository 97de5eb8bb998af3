#pragma once

#include "core/image/volume.h"
#include "core/study/cases.h"

namespace gynseg {

/// The bytes of a file in a study's images/.
QByteArray encodeImage(const Volume& volume);

/// The image where the series' transform puts it. Throws Error if the file is missing or damaged.
Volume loadImage(const Study& study, const Series& series);

} // namespace gynseg
