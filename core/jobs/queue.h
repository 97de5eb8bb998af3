#pragma once

#include "core/base/progress.h"
#include "core/protocol/events.h"
#include "core/study/job_records.h"

namespace gynseg {

/// Stores a finished job's output in the study, and marks the job done in the same transaction.
using TakeIn = std::function<void(Study&, const Job&, const JobResult&)>;

/// Runs the study's jobs, oldest first, until none is left. Returns at once if another process
/// holds the lease. A job that is stopped midway stays in the queue.
void runQueue(Study& study, const TakeIn& takeIn, const Progress& progress);

/// Starts `gynseg jobs run`, which outlives this process, if jobs wait and nobody runs them.
void ensureRunner(Study& study);

/// Makes the job's folder, lets `fill` write into it, queues the job and sees that it runs. If
/// anything throws, the folder is removed.
Job submitJob(Study& study, Job job, const std::function<void(const JobFolder&)>& fill,
              const std::function<void()>& alsoCommit = {});

/// Does nothing to a job that has finished.
void cancelJob(Study& study, const Job& job);

/// Queues a failed job again. Throws Error for any other.
void retryJob(Study& study, const Job& job);

/// Reads a job's events as they are written.
class JobLog {
public:
    explicit JobLog(JobFolder folder) : m_folder(std::move(folder)) {}

    /// Those since the last call. A Started event begins a new attempt.
    std::vector<JobEvent> readNew();

private:
    JobFolder m_folder;
    int m_attempt = 0;
    std::streamoff m_offset = 0;
};

Progress::Update progressOf(const Job& job, const JobEvent& event);

/// Reports the job's progress until it is done. A stop cancels the job and throws Cancelled; a
/// failed job throws Error.
void awaitJob(Study& study, const Job& job, const Progress& progress);

} // namespace gynseg
