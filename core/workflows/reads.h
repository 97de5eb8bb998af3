#pragma once

#include "core/editing/history.h"
#include "core/study/assignments.h"

#include <QStringList>

namespace gynseg {

enum class ReadingPlan {
    Single, ///< the readers take turns
    Double, ///< every pair of them takes turns
    All,    ///< each reads every case
    Repeat  ///< they take turns, and read each case twice
};
inline constexpr std::array readingPlanNames{"single", "double", "all", "repeat"};

struct AssignOptions {
    QStringList readers;
    ReadingPlan plan = ReadingPlan::Single;
    QString confirmer; ///< checks each single read, whose mask then becomes the ground truth
    std::optional<bool> blinded; ///< empty: all but single reads are
};

struct AssignReport {
    int cases = 0;
    int reads = 0;
    int busy = 0; ///< cases left alone, because they have reads that are not settled

    QString summary() const;
};

/// Throws Error if the readers do not suit the plan.
AssignReport assignCases(Study& study, const std::vector<Case>& cases,
                         const AssignOptions& options);
/// Takes back the unfinished reads of this reader or, without one, of all. What was drawn stays.
/// Returns how many those were.
int unassignCases(Study& study, const std::vector<Case>& cases, const QString& reader);

/// The assignment of this round, unless it is settled.
std::optional<Assignment> openRead(Study& study, Id caseId, const QString& reader, int round);
/// Ends a read whose round has its versions. They become the ground truth if the read confirms
/// another, or if it is the only one and replaces nothing that its reader has not seen. Call it
/// inside a transaction. Throws Error for a confirmation that comes too early.
void concludeRead(Study& study, const Case& entry, const Assignment& read);

/// Of a cine.
std::vector<int> framesReadByAll(const Geometry& grid, const std::vector<MaskState>& states);

} // namespace gynseg
