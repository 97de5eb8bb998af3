#pragma once

#include "core/base/error.h"

namespace gynseg {

/// Refuses an image before its voxels are allocated.
inline void requireSensibleSize(double voxels)
{
    if (voxels < 1 || voxels > 5e8) {
        throw Error(Text::tr("it claims %1 voxels, outside the limit of 1 to 500 million. Check "
                             "that the file is intact.")
                        .arg(voxels, 0, 'f', 0));
    }
}

[[noreturn]] inline void throwDamagedImage()
{
    throw Error(Text::tr("it is cut short or damaged. Copy or export it again."));
}

} // namespace gynseg
