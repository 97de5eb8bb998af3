#pragma once

#include "core/base/language.h"
#include "core/metrics/comparison.h"
#include "core/statistics/agreement.h"
#include "core/statistics/summary.h"
#include "core/workflows/mask_files.h"
#include "core/workflows/test_cases.h"

namespace gynseg {

struct ScoredCase {
    PredictedCase predicted;
    Comparison scores;
};

struct MetricSummary {
    const Metric* metric = nullptr;
    QString unit; ///< of a distance, which gets one summary for each unit that occurs
    Summary summary;
    std::size_t patients = 0;
    std::size_t dropped = 0; ///< cases with tumour for which the metric is undefined
    /// Its interval resamples patients where some have several cases; `byImage` then treats the
    /// cases as independent.
    std::optional<Estimate> mean, byImage;

    QString label() const
    {
        return term(metric->label) + (unit.isEmpty() ? QString() : " (" + term(unit) + ')');
    }
};

/// One for each metric, and for a distance one for each unit that occurs.
std::vector<MetricSummary> summariesOf(const std::vector<ScoredCase>& cases);

/// The same of the cases whose ground truth did not begin as a prediction. Empty if none did.
std::vector<MetricSummary> unassistedSummariesOf(const std::vector<ScoredCase>& cases);

/// On the frames that were read. A case without tumour has no Dice.
Comparison scoreCase(Study& study, const PredictedCase& predicted, const Mask& truth);

struct Evaluation {
    PredictionKind kind = PredictionKind::WholeFrame;
    std::vector<ScoredCase> cases;
    std::vector<MetricSummary> summaries;
    std::vector<MetricSummary> unassisted; ///< see unassistedSummariesOf
    Id result = 0;                         ///< its record; 0 in a study that cannot be written
    std::optional<double> pooledJaccard;   ///< over the voxels of all cases together
    int missed = 0;                        ///< tumours with an empty prediction
    int tumourFree = 0;
    std::optional<double> falsePositiveRate; ///< the share of those with any prediction
    QStringList
        cohortNotes; ///< those of the notes that are about the cases, whatever was predicted
    QStringList notes;
    /// The same cases in the same order, wherever these scores have boxes from the ground truth.
    std::shared_ptr<const Evaluation> wholeFrame;
};

/// Scores the model on the test cases, or out of fold, and predicts what is missing. A missed
/// tumour scores Dice 0 and stays in the mean; a case without tumour has no Dice.
Evaluation evaluate(Study& study, const Model& model, PredictionKind kind,
                    const Progress& progress);
/// Without the whole-frame scores, for a caller that shows those itself.
Evaluation evaluateAlone(Study& study, const Model& model, PredictionKind kind,
                         const Progress& progress);

/// Stores the scores with their sources, and returns the result's number.
Id recordEvaluation(Study& study, const Model& model, const Evaluation& evaluation);

/// The second mask is placed on the first one's grid. Throws Error.
Comparison compareMaskFiles(const QString& truthPath, const QString& otherPath,
                            const LabelChoice& labels);

} // namespace gynseg
