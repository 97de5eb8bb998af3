#pragma once

#include "core/workflows/agreement.h"
#include "core/workflows/arm_scores.h"

namespace gynseg {

/// How these cases got their ground truth and their sets, as the study has recorded it.
QString cohortMethods(Study& study, const std::vector<Case>& cases);

/// How the model was prepared, trained and applied, from its card.
QString modelMethods(Study& study, const Model& model);

/// How scores and features were measured and compared. `agreements` may be empty.
QString analysisMethods(const std::vector<ArmScores>& scores,
                        const std::vector<Agreement>& agreements);

} // namespace gynseg
