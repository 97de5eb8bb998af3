#pragma once

#include "core/base/progress.h"
#include "core/protocol/events.h"
#include "core/study/job_records.h"

#include <QStringList>

namespace gynseg {

/// Reads the events of all of a job's attempts and tasks, as they are written. After a restart,
/// a fold's steps go back to its checkpoint.
class JobLog {
public:
    explicit JobLog(JobFolder folder) : m_folder(std::move(folder)) {}

    /// Those since the last call, with the progress of the whole job.
    std::vector<JobEvent> readNew();

private:
    struct Place {
        int attempt = 1;
        std::streamoff offset = 0;
        double progress = 0;
    };

    JobFolder m_folder;
    Place m_whole;
    std::vector<Place> m_tasks;
};

Progress::Update progressOf(const Job& job, const JobEvent& event);

/// For people: each attempt's device, its validations, and what its worker printed.
QStringList logOf(const Study& study, const Job& job);

} // namespace gynseg
