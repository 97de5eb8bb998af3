#pragma once

#include <optional>
#include <span>
#include <vector>

namespace gynseg {

/// Interpolates linearly between order statistics, as NumPy does. `sorted` is not empty.
double quantile(std::span<const double> sorted, double fraction);

/// Each figure is empty where there are too few values for it.
struct Summary {
    std::size_t count = 0;
    std::optional<double> mean;
    std::optional<double> sd; ///< of the sample, with n - 1
    std::optional<double> median;
    std::optional<double> lowerQuartile;
    std::optional<double> upperQuartile;
};

Summary summarise(std::vector<double> values);

} // namespace gynseg
