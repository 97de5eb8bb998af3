#pragma once

#include "core/base/random.h"
#include "core/image/mask.h"
#include "core/image/volume.h"

namespace gynseg {

struct UltrasoundPhantom {
    Volume frame;
    Mask tumour;
};

/// A fan-shaped, speckled B-mode frame of a cervix with a dark tumour, and a darker cyst as decoy.
UltrasoundPhantom makeUltrasoundPhantom(Random& random);

} // namespace gynseg
