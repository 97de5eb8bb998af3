#pragma once

#include "core/base/progress.h"
#include "core/study/job_records.h"
#include "core/study/models.h"

namespace gynseg {

struct PredictReport {
    int predicted = 0;
    int known = 0; ///< cases that had the model's prediction already
    QStringList notes;
};

/// "all", a set's name, or case names with commas between. Throws Error if it selects nothing.
std::vector<Case> selectCases(Study& study, const QString& selection);

/// Runs the model's folds as an ensemble on those of the cases that it has not predicted yet, and
/// waits for their masks. A prediction never changes a reader's mask.
PredictReport predict(Study& study, const Model& model, std::vector<Case> cases,
                      const Progress& progress);

/// Stores a finished prediction job's masks, each on its case's own grid.
void takeInPredictions(Study& study, const Job& job);

} // namespace gynseg
