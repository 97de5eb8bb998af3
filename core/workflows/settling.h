#pragma once

#include "core/study/cases.h"
#include "core/workflows/import_plan.h"

namespace gynseg {

enum class Consensus {
    Majority,
    Staple,
    Choose, ///< one reader's latest read
    Keep    ///< the ground truth that the case has
};
inline constexpr std::array consensusNames{"majority", "staple", "choose", "keep"};

struct SettleReport {
    int settled = 0;
    std::vector<Remark> skipped; ///< cases with reads that cannot be settled so

    QString summary() const;
};

/// Gives each of these cases whose assigned reads are all done its ground truth, structure by
/// structure, and ends their blinding. A cine counts in the frames that every reader has read.
/// Throws Error if no case can be settled.
SettleReport settleCases(Study& study, const std::vector<Case>& cases, Consensus method,
                         const QString& chosenReader, const Progress& progress);

} // namespace gynseg
