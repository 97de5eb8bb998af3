#pragma once

#include "core/base/progress.h"
#include "core/study/job_records.h"

namespace gynseg {

/// Runs a worker process on the job's folder, at low priority, and returns its result. A worker
/// that dies is started again, twice at most. A folder that has a result already is not run again.
/// With `gpu`, the worker sees only that one of those that this process sees.
JobResult runLocally(const JobFolder& folder, const Progress& progress,
                     std::optional<int> gpu = {});

/// The folds of a training, each on the next of this many GPUs that is free.
JobResult runOnGpus(const JobFolder& folder, int gpus, const Progress& progress);

/// Paused or cancelled, if the folder asks for that.
std::optional<JobResult> interruptionOf(const JobFolder& folder);

/// Of a training's tasks: the first failure, or all folds once they are done, or else nothing.
std::optional<JobResult> resultOfTasks(const JobFolder& folder);

} // namespace gynseg
