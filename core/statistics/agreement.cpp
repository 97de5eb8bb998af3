#include "core/statistics/agreement.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>

#include <algorithm>

namespace gynseg {
namespace {

struct Moments {
    double count = 0;
    double meanDifference = 0;
    double firstSquares = 0; ///< sums of centred products
    double secondSquares = 0;
    double products = 0;
};

Moments momentsOf(std::span<const Pair> pairs)
{
    // Measured from the first pair, so that values that do not vary give exactly zero.
    const Pair base = pairs.front();
    Moments moments{.count = static_cast<double>(pairs.size())};
    Pair mean;
    for (const Pair& pair : pairs) {
        mean.first += (pair.first - base.first) / moments.count;
        mean.second += (pair.second - base.second) / moments.count;
    }
    moments.meanDifference = (base.first - base.second) + (mean.first - mean.second);
    for (const Pair& pair : pairs) {
        const double first = pair.first - base.first - mean.first;
        const double second = pair.second - base.second - mean.second;
        moments.firstSquares += first * first;
        moments.secondSquares += second * second;
        moments.products += first * second;
    }
    return moments;
}

} // namespace

std::optional<Estimate> absoluteAgreementIcc(std::span<const Pair> pairs, double confidence)
{
    if (pairs.size() < 3)
        return std::nullopt;
    // The mean squares of the two-way table, and the interval of McGraw and Wong (1996).
    const Moments moments = momentsOf(pairs);
    const double n = moments.count;
    const double squares = (moments.firstSquares + moments.secondSquares) / 2;
    const double subjects = (squares + moments.products) / (n - 1);
    const double error = std::max(0.0, squares - moments.products) / (n - 1);
    const double raters = n * moments.meanDifference * moments.meanDifference / 2;
    const double total = subjects + error + 2 * (raters - error) / n;
    if (total <= 0)
        return std::nullopt;
    Estimate icc{(subjects - error) / total};

    const double a = 2 * icc.value / (n * (1 - icc.value));
    const double b = 1 + a * (n - 1);
    const double freedom = std::pow(a * raters + b * error, 2) /
                           (std::pow(a * raters, 2) + std::pow(b * error, 2) / (n - 1));
    if (!std::isfinite(freedom) || freedom < 0.05)
        return icc;
    const double tail = (1 + confidence) / 2;
    const double below = quantile(boost::math::fisher_f(n - 1, freedom), tail);
    const double above = quantile(boost::math::fisher_f(freedom, n - 1), tail);
    const double noise = 2 * raters + (n - 2) * error;
    icc.low = n * (subjects - below * error) / (below * noise + n * subjects);
    icc.high = n * (above * subjects - error) / (noise + n * above * subjects);
    return icc;
}

std::optional<Estimate> pearson(std::span<const Pair> pairs, double confidence)
{
    if (pairs.size() < 3)
        return std::nullopt;
    const Moments moments = momentsOf(pairs);
    const double spread = std::sqrt(moments.firstSquares) * std::sqrt(moments.secondSquares);
    if (spread <= 0)
        return std::nullopt;
    Estimate r{std::clamp(moments.products / spread, -1.0, 1.0)};
    if (pairs.size() > 3) {
        const double reach =
            quantile(boost::math::normal(), (1 + confidence) / 2) / std::sqrt(moments.count - 3);
        r.low = std::tanh(std::atanh(r.value) - reach);
        r.high = std::tanh(std::atanh(r.value) + reach);
    }
    return r;
}

} // namespace gynseg
