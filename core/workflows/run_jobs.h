#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

namespace gynseg {

/// Advances the study's queue and takes the results in, until no job is left.
void runJobs(Study& study, const Progress& progress);

} // namespace gynseg
