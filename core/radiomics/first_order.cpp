#include "core/radiomics/first_order.h"

#include "core/statistics/summary.h"

#include <algorithm>
#include <numeric>

namespace gynseg {
namespace {

template <typename Term>
double meanOf(std::span<const double> values, Term term)
{
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), term) /
           static_cast<double>(values.size());
}

double meanAbsoluteDeviation(std::span<const double> values)
{
    const double mean = meanOf(values, std::identity());
    return meanOf(values, [&](double value) { return std::abs(value - mean); });
}

} // namespace

Features firstOrderFeatures(std::vector<double> values, double binWidth, double voxelVolume)
{
    if (values.empty())
        values.push_back(std::numeric_limits<double>::quiet_NaN());
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const bool flat = values.front() == values.back();
    const double mean = flat ? values.front() : meanOf(values, std::identity());
    const double meanSquare = meanOf(values, [](double value) { return value * value; });
    const auto centralMoment = [&](int order) {
        return meanOf(values, [&](double value) {
            const double offset = value - mean;
            return offset * offset * (order > 2 ? offset : 1) * (order > 3 ? offset : 1);
        });
    };
    const double variance = centralMoment(2);
    const double low = quantile(values, 0.1);
    const double high = quantile(values, 0.9);
    const std::span<const double> middle(std::ranges::lower_bound(values, low),
                                         std::ranges::upper_bound(values, high));

    double entropy = 0;
    double uniformity = 0;
    const auto binOf = [&](double value) { return std::floor(value / binWidth); };
    for (auto first = values.begin(); first != values.end();) {
        const auto end =
            std::ranges::upper_bound(first + 1, values.end(), binOf(*first), {}, binOf);
        const double share = static_cast<double>(end - first) / count;
        entropy -= share * std::log2(share);
        uniformity += share * share;
        first = end;
    }

    const QString group = "firstorder";
    return {
        {group, "10Percentile", low},
        {group, "90Percentile", high},
        {group, "Energy", meanSquare * count},
        {group, "Entropy", entropy},
        {group, "InterquartileRange", quantile(values, 0.75) - quantile(values, 0.25)},
        {group, "Kurtosis", flat ? 0 : centralMoment(4) / (variance * variance)},
        {group, "Maximum", values.back()},
        {group, "MeanAbsoluteDeviation", meanAbsoluteDeviation(values)},
        {group, "Mean", mean},
        {group, "Median", quantile(values, 0.5)},
        {group, "Minimum", values.front()},
        {group, "Range", values.back() - values.front()},
        {group, "RobustMeanAbsoluteDeviation", meanAbsoluteDeviation(middle)},
        {group, "RootMeanSquared", std::sqrt(meanSquare)},
        {group, "Skewness", flat ? 0 : centralMoment(3) / std::pow(variance, 1.5)},
        {group, "TotalEnergy", meanSquare * count * voxelVolume},
        {group, "Uniformity", uniformity},
        {group, "Variance", variance},
    };
}

} // namespace gynseg
