#pragma once

#include "core/radiomics/features.h"

namespace gynseg {

/// The 18 statistics of a region's intensities. Only Entropy and Uniformity use the bins, whose
/// edges are the multiples of `binWidth`.
Features firstOrderFeatures(std::vector<double> values, double binWidth, double voxelVolume);

} // namespace gynseg
