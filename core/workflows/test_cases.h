#pragma once

#include "core/base/progress.h"
#include "core/study/predictions.h"

namespace gynseg {

struct PredictedCase {
    Case entry;
    Prediction prediction;
};

struct TestCases {
    std::vector<PredictedCase> cases;
    int immovable = 0; ///< left out of a corner run, because their box cannot move
    QStringList notes; ///< what a reader of any score on these cases has to know
};

/// The test cases that have ground truth and that the model never saw, with its predictions, which
/// are made where missing. For OutOfFold, the cases that its folds were validated on. Throws Error
/// if there are none.
TestCases predictedTestCases(Study& study, const Model& model, PredictionKind kind,
                             const Progress& progress);

QString syntheticNote();

/// What has to stand beside every score of this kind, such as "box from ground truth". Translated.
QString labelOf(PredictionKind kind);
/// Such a label in English, for programs.
QString inputName(const QString& label);

} // namespace gynseg
