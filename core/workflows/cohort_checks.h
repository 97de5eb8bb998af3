#pragma once

#include "core/study/study.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

/// The included cases that need a second look: those that lack a sequence which most cases of
/// their modality have, lie in another plane or at another scale than most, have an empty ground
/// truth, or share an image with another patient.
ResultTable checkCohort(Study& study);

} // namespace gynseg
