#pragma once

#include "core/render/figure.h"
#include "core/workflows/evaluate.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

struct Subgroups {
    ResultTable table;
    Figure figure; ///< its subjects are the cases' ids
};

/// What scores can be divided by: "volume", of the ground truth, and the cases' clinical fields.
QStringList subgroupFields(const std::vector<ScoredCase>& cases);

/// Dice by the values of a field. Measurements are cut into thirds. Throws Error for a field that
/// no case has.
Subgroups subgroupsOf(const std::vector<ScoredCase>& cases, const QString& field,
                      const QString& subject);

/// Each case's Dice, for a box plot.
BoxChart::Sample diceSample(const QString& name, const std::vector<ScoredCase>& cases);

} // namespace gynseg
