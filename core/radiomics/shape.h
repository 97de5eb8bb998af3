#pragma once

#include "core/radiomics/features.h"

namespace gynseg {

/// The 14 features of the marching-cubes mesh and the principal axes. Undefined ones are NaN.
Features solidShapeFeatures(const Mask& mask);

/// The 9 features of a single slice's marching-squares outline. Undefined ones are NaN.
Features planarShapeFeatures(const Mask& mask);

} // namespace gynseg
