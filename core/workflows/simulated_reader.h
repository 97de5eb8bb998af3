#pragma once

#include "core/study/cases.h"
#include "core/workflows/prompter.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

/// Scores a promptable model with a reader who, on each case's fullest slice, drags a box with each
/// side off by up to 15% of its size, and then clicks into the middle of the largest error. On
/// stacks, the first outline is also carried on and scored whole. Cases that the model learned
/// from are left out; throws Error if that leaves none.
ResultTables simulateReader(Prompter& prompter, Study& study, std::vector<Case> cases, int clicks,
                            std::uint64_t seed, const Progress& progress);

} // namespace gynseg
