#pragma once

#include "core/base/progress.h"
#include "core/study/experiments.h"
#include "core/workflows/arm_scores.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

/// The papers' tables for the arms that have a model, on the test cases that all of them can
/// predict. Predicts what is missing. Throws Error if no arm has a model.
ResultTables compareArms(Study& study, const Experiment& experiment, const Progress& progress);
/// The same, of scores that are at hand.
ResultTables compareScores(Study& study, const std::vector<ArmScores>& all,
                           const Progress& progress);

} // namespace gynseg
