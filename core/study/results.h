#pragma once

#include "core/study/predictions.h"

namespace gynseg {

/// What one evaluation was computed from, and what it gave.
struct Result {
    struct Score {
        Id caseId = 0;
        Id truth = 0; ///< a mask version
        Id prediction = 0;
        std::optional<double> dice;
    };

    Id id = 0;
    PredictionKind kind = PredictionKind::WholeFrame;
    QString created;
    QJsonObject split; ///< its options
    std::optional<double> dice;
    std::vector<Score> scores;
};

/// Stores the result unless the model's last one of its kind had the same inputs. Returns its id.
Id recordResult(Study& study, const Model& model, const Result& result);

/// Oldest first.
std::vector<Result> resultsOf(Study& study, const Model& model);

} // namespace gynseg
