#include "core/statistics/summary.h"

#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>

namespace gynseg {

double quantile(std::span<const double> sorted, double fraction)
{
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     position - static_cast<double>(below));
}

Summary summarise(std::vector<double> values)
{
    if (values.empty())
        return {};
    std::ranges::sort(values);
    Summary summary{.count = values.size(),
                    .mean = boost::math::statistics::mean(values),
                    .median = quantile(values, 0.5),
                    .lowerQuartile = quantile(values, 0.25),
                    .upperQuartile = quantile(values, 0.75)};
    if (values.size() > 1)
        summary.sd = std::sqrt(boost::math::statistics::sample_variance(values));
    return summary;
}

} // namespace gynseg
