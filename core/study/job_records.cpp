#include "core/study/job_records.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/audit.h"

#include <QStringList>
#include <QVariantList>

namespace gynseg {
namespace {

const QStringList& kindNames()
{
    static const QStringList names{"train", "predict"};
    return names;
}

const QStringList& stateNames()
{
    static const QStringList names{"queued", "running", "done", "failed", "cancelled", "paused"};
    return names;
}

std::vector<Job> jobsWhere(Study& study, const std::string& condition,
                           const QVariantList& values = {})
{
    std::vector<Job> jobs;
    for (const auto& row : study.database().rows(
             "SELECT id, uuid, kind, model, request, state, message, priority FROM jobs WHERE " +
                 condition,
             values)) {
        jobs.push_back({row[0].toLongLong(), row[1].toString(),
                        static_cast<JobKind>(kindNames().indexOf(row[2].toString())),
                        row[3].toString(), fromJsonText(row[4].toString()),
                        static_cast<JobState>(stateNames().indexOf(row[5].toString())),
                        row[6].toString(), row[7].toInt()});
    }
    return jobs;
}

} // namespace

QString jobKindName(JobKind kind)
{
    return kindNames().value(static_cast<int>(kind));
}

QString jobStateName(JobState state)
{
    return stateNames().value(static_cast<int>(state));
}

JobFolder folderOf(const Study& study, const Job& job)
{
    return JobFolder(toPath(study.folder() + "/jobs/" + job.uuid));
}

std::vector<Job> listJobs(Study& study)
{
    return jobsWhere(study, "true ORDER BY id");
}

Job loadJob(Study& study, Id id)
{
    const std::vector<Job> jobs = jobsWhere(study, "id = ?", {id});
    if (jobs.empty())
        throw Error(Text::tr("the study has no job %1. 'gynseg jobs list' lists them.").arg(id));
    return jobs.front();
}

std::vector<Job> activeJobs(Study& study)
{
    return jobsWhere(study, "state IN ('queued', 'running') ORDER BY priority DESC, id");
}

Id addJob(Study& study, const Job& job)
{
    Id id = 0;
    study.write([&] {
        id = study.database().insert("INSERT INTO jobs (uuid, kind, model, request, state, "
                                     "created, priority) VALUES (?, ?, ?, ?, ?, ?, ?)",
                                     {job.uuid, jobKindName(job.kind), job.model,
                                      toJsonText(job.request), jobStateName(job.state), timestamp(),
                                      job.priority});
        audit(study, "queue job",
              {{"job", id}, {"kind", jobKindName(job.kind)}, {"model", job.model}});
    });
    return id;
}

void setJobMachine(Study& study, Id id, const QString& machine)
{
    study.database().run(
        "UPDATE jobs SET request = json_set(request, '$.machine', ?, '$.claimed', ?) WHERE id = ?",
        {machine, timestamp(), id});
}

void requeueJob(Study& study, Id id)
{
    study.write([&] {
        study.database().run("UPDATE jobs SET state = 'queued', message = '' WHERE id = ?", {id});
        audit(study, "retry job", {{"job", id}});
    });
}

bool setJobState(Study& study, Id id, JobState state, const QString& message)
{
    bool changed = false;
    study.write([&] {
        changed = study.database()
                      .value("UPDATE jobs SET state = ?, message = ? WHERE id = ? AND "
                             "state IN ('queued', 'running', 'paused') RETURNING id",
                             {jobStateName(state), message, id})
                      .isValid();
    });
    return changed;
}

void setJobPriority(Study& study, Id id, int priority)
{
    study.write(
        [&] { study.database().run("UPDATE jobs SET priority = ? WHERE id = ?", {priority, id}); });
}

} // namespace gynseg
