#include "core/jobs/queue.h"

#include "core/base/files.h"
#include "core/jobs/job_log.h"
#include "core/jobs/runner.h"
#include "core/protocol/stopwatch.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QScopeGuard>
#include <QStorageInfo>
#include <QThread>

namespace gynseg {
Job submitJob(Study& study, Job job, const std::function<void(const JobFolder&)>& fill,
              const std::function<void()>& alsoCommit)
{
    job.uuid = newUuid();
    const JobFolder folder = folderOf(study, job);
    auto remove = qScopeGuard([&] { QDir(folder.root()).removeRecursively(); });
    for (const std::filesystem::path& part :
         {folder.root().parent_path(), folder.root(), folder.tensors()})
        makeSubfolder(fromPath(part));
    fill(folder);
    study.write([&] {
        if (alsoCommit)
            alsoCommit();
        job.id = addJob(study, job);
        setJobMachine(study, job.id, thisMachine());
    });
    remove.dismiss();
    ensureRunner(study);
    return job;
}

void cancelJob(Study& study, const Job& job)
{
    const JobFolder folder = folderOf(study, job);
    study.write([&] {
        if (job.state == JobState::Failed && loadJob(study, job.id).state == JobState::Failed)
            requeueJob(study, job.id);
        const Job current = loadJob(study, job.id);
        if (current.finished())
            return;
        folder.requestCancel();
        // A running job is ended by its runner, which knows when the worker is gone.
        if (current.state != JobState::Running &&
            (current.state == JobState::Paused || job.state == JobState::Failed ||
             !current.request.contains("slurm")) &&
            setJobState(study, job.id, JobState::Cancelled))
            QDir(folder.tensors()).removeRecursively();
    });
    ensureRunner(study);
}

void retryJob(Study& study, const Job& job)
{
    if (job.state != JobState::Failed)
        throw Error(
            Text::tr("job %1 has not failed. Only a failed job can be retried.").arg(job.id));
    const JobFolder folder = folderOf(study, job);
    for (int fold = -1; fold < job.request["folds"].toInt(); ++fold) {
        const JobFolder part = fold < 0 ? folder : folder.task(fold);
        if (const auto result = part.readResult(); result && result->state != JobState::Done)
            part.removeResult();
    }
    folder.requestPause(false);
    setJobMachine(study, job.id, thisMachine());
    requeueJob(study, job.id);
    ensureRunner(study);
}

namespace {

void setPaused(Study& study, const Job& job, bool paused)
{
    study.write([&] {
        const Job current = loadJob(study, job.id);
        if (current.finished())
            throw Error(
                Text::tr("job %1 has finished. 'gynseg jobs list' lists the others.").arg(job.id));
        folderOf(study, job).requestPause(paused);
        if (current.state == JobState::Paused)
            setJobMachine(study, job.id, thisMachine());
        if (current.state != JobState::Running)
            setJobState(study, job.id, paused ? JobState::Paused : JobState::Queued);
    });
    ensureRunner(study);
}

} // namespace

void pauseJob(Study& study, const Job& job)
{
    setPaused(study, job, true);
}

void resumeJob(Study& study, const Job& job)
{
    setPaused(study, job, false);
}

void requireRoom(const Study& study, double bytes)
{
    // Drawings have to be saved on the same disk.
    const double needed = (bytes + 1e8) / 1e9;
    const qint64 available = QStorageInfo(study.folder()).bytesAvailable();
    if (available >= 0 && static_cast<double>(available) / 1e9 < needed)
        throw Error(
            Text::tr("this needs %1 GB on the study's disk, which has %2 GB free. Make room.")
                .arg(needed, 0, 'f', 1)
                .arg(static_cast<double>(available) / 1e9, 0, 'f', 1));
}

void awaitJob(Study& study, const Job& job, const Progress& progress)
{
    JobLog log(folderOf(study, job));
    Progress::Update update{Text::tr("Waiting for the worker")};
    bool cancelled = false;
    for (Stopwatch sinceCheck;; QThread::msleep(15)) {
        const Job current = loadJob(study, job.id);
        if (current.state == JobState::Failed)
            throw Error(current.message);
        if (current.state == JobState::Cancelled)
            throw Cancelled();
        if (current.state == JobState::Done)
            return;
        if (progress.stop.stop_requested() && !std::exchange(cancelled, true))
            cancelJob(study, job);
        for (const JobEvent& event : log.readNew())
            update = progressOf(job, event);
        if (progress.callback)
            progress.callback(current.state == JobState::Paused
                                  ? Progress::Update{Text::tr("Paused"), update.fraction}
                                  : update);
        if (sinceCheck.seconds() > 2) {
            ensureRunner(study);
            sinceCheck = {};
        }
    }
}

} // namespace gynseg
