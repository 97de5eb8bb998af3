#pragma once

#include "core/protocol/job_folder.h"
#include "core/study/study.h"

namespace gynseg {

struct Job {
    Id id = 0;
    QString uuid;
    JobKind kind = JobKind::Train;
    QString model;
    QJsonObject request; ///< what is needed to take the result in
    JobState state = JobState::Queued;
    QString message; ///< why it failed

    int priority = 0; ///< the higher goes first

    bool active() const { return state == JobState::Queued || state == JobState::Running; }
    bool finished() const { return !active() && state != JobState::Paused; }
};

/// Stored and printed, so never translated.
QString jobKindName(JobKind kind);
QString jobStateName(JobState state);

JobFolder folderOf(const Study& study, const Job& job);

/// Oldest first.
std::vector<Job> listJobs(Study& study);
/// Throws Error if there is none.
Job loadJob(Study& study, Id id);
/// Those that run or wait, by priority and then by age.
std::vector<Job> activeJobs(Study& study);

Id addJob(Study& study, const Job& job);
void requeueJob(Study& study, Id id);
/// Sets the request's "machine", which is to run it, and "claimed", the time.
void setJobMachine(Study& study, Id id, const QString& machine);
void setJobPriority(Study& study, Id id, int priority);
/// False, and no change, if the job has finished already.
bool setJobState(Study& study, Id id, JobState state, const QString& message = {});

} // namespace gynseg
