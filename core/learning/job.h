#pragma once

#include "core/protocol/job_folder.h"

namespace gynseg {

/// Trains or predicts as the folder's spec says, and writes the result last, also on failure or
/// cancellation, but not on a pause. A training goes on where the last attempt stopped. Throws only
/// if the result cannot be written.
JobResult runJob(const JobFolder& folder);

} // namespace gynseg
