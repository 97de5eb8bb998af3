#pragma once

#include <optional>
#include <span>

namespace gynseg {

/// Two raters' values for one subject.
struct Pair {
    double first = 0;
    double second = 0;
};

struct Estimate {
    double value = 0;
    /// The confidence interval; empty where it is undefined.
    std::optional<double> low;
    std::optional<double> high;
};

/// ICC(2,1), the agreement of two raters in absolute value: two-way random effects, single measure.
/// Empty when there are fewer than three pairs or no variance at all.
std::optional<Estimate> absoluteAgreementIcc(std::span<const Pair> pairs, double confidence = 0.95);

/// Pearson's r with Fisher's interval. Empty when there are fewer than three pairs or one rater's
/// values do not vary.
std::optional<Estimate> pearson(std::span<const Pair> pairs, double confidence = 0.95);

} // namespace gynseg
