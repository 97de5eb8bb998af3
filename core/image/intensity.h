#pragma once

#include "core/image/volume.h"

#include <span>

namespace gynseg {

/// Gives (x - mean) / (deviations * SD), with the mean and population SD of a set of values. A
/// flat image maps to 0.
struct Normalisation {
    static Normalisation of(std::span<const float> values, double deviations);
    double operator()(double value) const { return (value - mean) * scale; }

    double mean = 0;
    double scale = 1;
};

struct DiffusionImage {
    double bValue = 0; ///< s/mm²
    const Volume* volume = nullptr;
};

/// The mono-exponential least-squares fit to the log signal, in 10⁻⁶ mm²/s. The images share one
/// grid and have at least two b-values. A voxel with no signal, or a negative fit, gets 0.
Volume fitAdc(std::span<const DiffusionImage> images);

} // namespace gynseg
