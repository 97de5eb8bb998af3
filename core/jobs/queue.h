#pragma once

#include "core/base/progress.h"
#include "core/protocol/events.h"
#include "core/study/job_records.h"

namespace gynseg {

/// Makes the job's folder, lets `fill` write into it, queues the job and sees that it runs. If
/// anything throws, the folder is removed.
Job submitJob(Study& study, Job job, const std::function<void(const JobFolder&)>& fill,
              const std::function<void()>& alsoCommit = {});

/// A job that is known to have failed gives up its tensors. One that has finished stays as it is.
void cancelJob(Study& study, const Job& job);

/// Queues a failed job again, to go on from its last checkpoint. Throws Error for any other.
void retryJob(Study& study, const Job& job);

/// A training stops at a checkpoint. Throws Error if the job has finished.
void pauseJob(Study& study, const Job& job);
/// Throws Error if the job has finished.
void resumeJob(Study& study, const Job& job);

/// Throws Error unless the study's disk has this much room, and some to spare.
void requireRoom(const Study& study, double bytes);

/// Reports the job's progress until it is done. A stop cancels the job and throws Cancelled; a
/// failed job throws Error.
void awaitJob(Study& study, const Job& job, const Progress& progress);

} // namespace gynseg
