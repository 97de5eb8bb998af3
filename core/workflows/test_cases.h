#pragma once

#include "core/base/progress.h"
#include "core/study/models.h"

namespace gynseg {

struct PredictedCase {
    Case entry;
    Id prediction = 0; ///< a mask version
};

struct TestCases {
    std::vector<PredictedCase> cases;
    QStringList notes; ///< what a reader of any score on these cases has to know
};

/// The test cases that have ground truth and that the model never saw, with its predictions, which
/// are made where missing. Throws Error if there are none.
TestCases predictedTestCases(Study& study, const Model& model, const Progress& progress);

} // namespace gynseg
