#pragma once

#include "core/base/progress.h"
#include "core/study/job_records.h"
#include "core/study/predictions.h"

#include <QRect>

namespace gynseg {

struct PredictOptions {
    PredictionKind kind = PredictionKind::WholeFrame;
    /// For a drawn box, in pixels of the frame as it is viewed.
    QRect box;
    /// Predicts again where a prediction was stored without its probabilities.
    bool needMaps = false;
    int priority = 0;
};

struct PredictReport {
    int predicted = 0;
    int known = 0; ///< cases that had the model's prediction already
    /// Cases that get no corner run, because their box cannot move.
    int immovable = 0;
    std::map<Id, Prediction> predictions; ///< of both, by case id
    QStringList notes;
};

/// Runs the model's folds as an ensemble on those of the cases that it has not predicted yet, and
/// waits for their masks. A box from the ground truth is at a random place, which is the same for
/// every model. A prediction never changes a reader's mask. Throws Error.
PredictReport predict(Study& study, const Model& model, std::vector<Case> cases,
                      const PredictOptions& options, const Progress& progress);

/// Writes the model's weights and the spec of so many cases, for a worker that predicts.
void writeModel(Study& study, const Model& model, std::size_t cases, const JobFolder& folder);

/// Stores a finished prediction job's masks, each on its case's own grid, and their maps.
void takeInPredictions(Study& study, const Job& job);

/// Where they lie in the patient: the probability and, with several folds, the share of them that
/// is outvoted. Empty if the prediction has no maps.
std::vector<Volume> placedMaps(Study& study, const Model& model, const Case& entry,
                               PredictionKind kind, const Prediction& prediction);

/// Writes each prediction's maps into `folder`, on the case's own grid, as CASE_probability.nii.gz
/// and, with several folds, CASE_disagreement.nii.gz. Throws Error.
void saveMaps(Study& study, const Model& model, PredictionKind kind,
              const std::map<Id, Prediction>& predictions, const QString& folder, bool overwrite,
              const Progress& progress);

} // namespace gynseg
