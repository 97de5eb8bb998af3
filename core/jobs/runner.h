#pragma once

#include "core/base/progress.h"
#include "core/study/job_records.h"

namespace gynseg {

/// Stores a finished job's output in the study, and marks the job done in the same transaction.
using TakeIn = std::function<void(Study&, const Job&, const JobResult&)>;

/// Runs the study's jobs until none is left: one local training and one prediction at a time, by
/// priority and then by age, and beside them all that go to a cluster. Returns at once if another
/// process holds the lease. A job that is stopped midway stays in the queue.
void runQueue(Study& study, const TakeIn& takeIn, const Progress& progress);

/// Starts `gynseg jobs run`, which outlives this process, if jobs wait and nobody runs them.
void ensureRunner(Study& study);

/// Stands for this machine in a shared study, where each runs the jobs that it has queued.
QString thisMachine();
/// The lock file that the machine's runner holds.
QString leasePath(const QString& studyFolder, const QString& machine = thisMachine());

} // namespace gynseg
