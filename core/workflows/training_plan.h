#pragma once

#include "core/protocol/job_folder.h"
#include "core/workflows/encoder_weights.h"
#include "core/workflows/preparation.h"
#include "core/workflows/split.h"

#include <QList>

namespace gynseg {

struct TrainOptions {
    QString name;
    QString recipe = "auto";
    QStringList changes;   ///< to the recipe, as KEY=VALUE
    QStringList sequences; ///< empty: the recipe's, or else the main ones of most cases
    double minutes = 0;    ///< for everything from this call on; 0 runs the recipe's steps
    int folds =
        0; ///< 0: as the recipe or else the split says, or fewer if there are fewer patients
    std::uint64_t seed = 0;
    QString device = "auto";
    WeightsSource weights;
    bool overwrite = false;
    int priority = 0;
    /// Trains on a Slurm cluster, with these options of sbatch.
    std::optional<QStringList> slurm;
    /// A model to fine-tune, whose recipe, inputs and folds then replace those above.
    QString parent;
};

/// What a training would do. Making one changes nothing in the study.
struct TrainingPlan {
    TrainOptions options;
    QJsonObject recipe;
    PendingSplit split;
    std::vector<Case> cases; ///< in the order of the spec's
    JobSpec spec;
    Preparation preparation;
    std::optional<Model> parent;
    QStringList notes; ///< on cases that are left out
};

/// Each set of main sequences that the cases have, the most common first.
QList<QStringList> sequenceChoices(const std::vector<Case>& cases, bool labelledOnly = true);

/// The network's inputs under these options. Throws Error if no case has ground truth.
QStringList inputsOf(const TrainOptions& options, const std::vector<Case>& cases);

/// `cases` are all of the study's. Those that lack an input, or one of `alsoNeeded`, are left out.
/// Throws Error if the study cannot be trained so.
TrainingPlan planTraining(Study& study, const TrainOptions& options, std::vector<Case> cases,
                          const QStringList& alsoNeeded, const Progress& progress);

} // namespace gynseg
