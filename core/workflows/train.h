#pragma once

#include "core/base/progress.h"
#include "core/study/cases.h"
#include "core/study/job_records.h"

namespace gynseg {

struct TrainOptions {
    QString name;
    QString recipe = "auto";
    QStringList changes;   ///< to the recipe, as KEY=VALUE
    QStringList sequences; ///< empty: the main ones of most cases
    double minutes = 0;    ///< for everything from this call on; 0 runs the recipe's steps
    int folds = 0;         ///< 0: as the split says, or fewer if there are fewer patients
    std::uint64_t seed = 0;
    QString device = "auto";
    bool overwrite = false;
};

struct QueuedTraining {
    Job job;
    QStringList notes; ///< on cases that are left out
};

/// Each set of main sequences that the cases have, the most common first.
QList<QStringList> sequenceChoices(const std::vector<Case>& cases, bool labelledOnly = true);

/// Freezes whatever split is missing, prepares the tensors and queues the job, which runs on
/// without this process. Throws Error, and leaves the study as it was, if it cannot be trained.
QueuedTraining queueTraining(Study& study, const TrainOptions& options, const Progress& progress);

/// Stores a finished training job's folds as a model.
void takeInModel(Study& study, const Job& job, const JobResult& result);

} // namespace gynseg
