#pragma once

#include "core/study/experiments.h"
#include "core/workflows/evaluate.h"

#include <QVariantList>

namespace gynseg {

/// One arm's test scores with one kind of input.
struct ArmScores {
    const Experiment::Arm* arm = nullptr;
    const Model* model = nullptr;
    PredictionKind kind = PredictionKind::WholeFrame;
    std::vector<ScoredCase> cases; ///< the same for all arms
    std::vector<MetricSummary> summaries;
    Id result = 0;

    /// The arm and its input, for people and for programs.
    QStringList names() const;
    QVariantList keys() const { return {model->name, predictionKindName(kind)}; }
    /// Of a distance, that in mm if any case has them.
    const MetricSummary& summaryOf(std::string_view metric) const;
};

/// Of each arm that has one of `models`, on the cases that all can predict: on whole frames and, if
/// it trains on boxes, with boxes from the ground truth. Adds to `notes` what is left out.
std::vector<ArmScores> scoreArms(Study& study, const Experiment& experiment,
                                 const std::vector<Model>& models, QStringList& notes,
                                 const Progress& progress);

/// Whether any of these cases has the sequences of both models.
bool shareCases(const Model& first, const Model& second, const std::vector<Case>& cases);

} // namespace gynseg
