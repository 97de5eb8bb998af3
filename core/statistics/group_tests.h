#pragma once

#include <optional>
#include <vector>

namespace gynseg {

// Two-sided tests between groups of different subjects. Each is empty where there are too few
// values for it, or none that vary.

struct TestResult {
    double statistic = 0;
    double freedom = 0; ///< of an F, the denominator's
    double p = 0;
};

/// Of two groups, this gives the p of Student's test.
std::optional<TestResult> oneWayAnova(const std::vector<std::vector<double>>& groups);

/// Rows of equal length. Rows and columns that are all zero do not count.
using CountTable = std::vector<std::vector<int>>;

/// Pearson's test, without a correction for continuity.
std::optional<TestResult> chiSquareTest(const CountTable& table);

/// The chance of a table with the same margins that is no likelier than this one. Also empty for a
/// table so large that this would take more than a few seconds.
std::optional<double> fisherExactTest(const CountTable& table);

} // namespace gynseg
