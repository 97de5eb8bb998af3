#include "core/jobs/queue.h"

#include "core/base/files.h"
#include "core/jobs/local_runner.h"
#include "core/protocol/stopwatch.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QScopeGuard>
#include <QThread>

namespace gynseg {
namespace {

/// The operating system releases it when its holder dies.
QLockFile leaseOf(const Study& study)
{
    return QLockFile(study.folder() + "/jobs/runner.lock");
}

void runJob(Study& study, const Job& job, const TakeIn& takeIn, const Progress& progress)
{
    const JobFolder folder = folderOf(study, job);
    try {
        if (setJobState(study, job.id, JobState::Running)) {
            const JobResult result = runLocally(folder, progress);
            if (result.state == JobState::Done)
                takeIn(study, job, result);
            else
                setJobState(study, job.id, result.state, QString::fromStdString(result.message));
        }
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        setJobState(study, job.id, JobState::Failed, messageOf(error));
    }
    if (loadJob(study, job.id).state != JobState::Failed) // a failed job can be retried
        QDir(folder.tensors()).removeRecursively();
}

} // namespace

void runQueue(Study& study, const TakeIn& takeIn, const Progress& progress)
{
    // A job may be queued between the last look and the release, when nobody else would start it.
    while (!activeJobs(study).empty()) {
        QLockFile lease = leaseOf(study);
        if (!lease.tryLock(std::chrono::milliseconds(200))) {
            if (lease.error() == QLockFile::LockFailedError)
                return;
            throw Error(
                Text::tr("cannot write '%1'. Check the folder's free space and permissions.")
                    .arg(lease.fileName()));
        }
        for (std::vector<Job> jobs; !(jobs = activeJobs(study)).empty();)
            runJob(study, jobs.front(), takeIn, progress);
    }
}

void ensureRunner(Study& study)
{
    if (activeJobs(study).empty() || !leaseOf(study).tryLock())
        return;
    QProcess runner;
    runner.setProgram(programPath("gynseg"));
    runner.setArguments({"jobs", "run", study.folder()});
    runner.setStandardInputFile(QProcess::nullDevice());
    runner.setStandardOutputFile(QProcess::nullDevice());
    runner.setStandardErrorFile(QProcess::nullDevice());
    runner.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors);
    if (!runner.startDetached())
        throw Error(Text::tr("cannot start '%1'. Install gynseg again.").arg(runner.program()));
}

Job submitJob(Study& study, Job job, const std::function<void(const JobFolder&)>& fill,
              const std::function<void()>& alsoCommit)
{
    job.uuid = newUuid();
    const JobFolder folder = folderOf(study, job);
    auto remove = qScopeGuard([&] { QDir(folder.root()).removeRecursively(); });
    makeFolder(fromPath(folder.tensors()));
    fill(folder);
    study.write([&] {
        if (alsoCommit)
            alsoCommit();
        job.id = addJob(study, job);
    });
    remove.dismiss();
    ensureRunner(study);
    return job;
}

void cancelJob(Study& study, const Job& job)
{
    const JobFolder folder = folderOf(study, job);
    study.write([&] {
        const Job current = loadJob(study, job.id);
        if (current.finished())
            return;
        folder.requestCancel();
        // A running job is ended by its runner, which knows when the worker is gone.
        if (current.state == JobState::Queued && setJobState(study, job.id, JobState::Cancelled))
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
    if (const auto result = folder.readResult(); result && result->state != JobState::Done)
        folder.removeResult();
    requeueJob(study, job.id);
    ensureRunner(study);
}

std::vector<JobEvent> JobLog::readNew()
{
    if (const int attempt = m_folder.attempts(); attempt != std::exchange(m_attempt, attempt))
        m_offset = 0;
    return readEvents(m_folder.eventFile(m_attempt), m_offset);
}

Progress::Update progressOf(const Job& job, const JobEvent& event)
{
    const QString stage = job.kind == JobKind::Predict
                              ? Text::tr("Predicting")
                              : Text::tr("Training %1, fold %2 of %3")
                                    .arg(job.model, QString::number(event.fold + 1),
                                         QString::number(job.request["folds"].toInt()));
    return {stage, event.progress, event.secondsLeft};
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
            progress.callback(update);
        if (sinceCheck.seconds() > 2) {
            ensureRunner(study);
            sinceCheck = {};
        }
    }
}

} // namespace gynseg
