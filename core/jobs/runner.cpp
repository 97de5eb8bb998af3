#include "core/jobs/runner.h"

#include "core/base/files.h"
#include "core/jobs/devices.h"
#include "core/jobs/local_runner.h"
#include "core/jobs/slurm_runner.h"
#include "core/jobs/worker_messages.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QStringList>
#include <chrono>
#include <future>

namespace gynseg {

namespace {

/// The operating system releases it when its holder dies.
QLockFile leaseOf(const Study& study)
{
    return QLockFile(study.folder() + "/jobs/runner.lock");
}

/// Jobs of one lane take turns.
QString laneOf(const Job& job)
{
    return job.request.contains("slurm") ? job.uuid : jobKindName(job.kind);
}

JobResult resultOf(const Job& job, const JobFolder& folder, const Progress& progress)
{
    if (const std::optional<JobResult> result = folder.readResult())
        return *result;
    if (job.request.contains("slurm"))
        return runOnSlurm(folder, job.request["slurm"].toVariant().toStringList(), progress);
    if (job.request["folds"].toInt() > 1 &&
        QStringList{"auto", "cuda"}.contains(QString::fromStdString(folder.readSpec().device)) &&
        localDevices().gpus.size() > 1)
        return runOnGpus(folder, static_cast<int>(localDevices().gpus.size()), progress);
    return runLocally(folder, progress);
}

void runJob(Study& study, const Job& job, const TakeIn& takeIn, const Progress& progress)
{
    const JobFolder folder = folderOf(study, job);
    try {
        if (setJobState(study, job.id, JobState::Running)) {
            const JobResult result = resultOf(job, folder, progress);
            if (result.state == JobState::Done)
                takeIn(study, job, result);
            else
                study.write([&] { // it may have been resumed or cancelled while it paused
                    const JobState state =
                        result.state == JobState::Paused
                            ? interruptionOf(folder).value_or(JobResult{JobState::Queued}).state
                            : result.state;
                    setJobState(study, job.id, state, workerMessage(result.message));
                });
        }
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        setJobState(study, job.id, JobState::Failed, messageOf(error));
    }
    if (const JobState state = loadJob(study, job.id).state;
        state == JobState::Done || state == JobState::Cancelled)
        QDir(folder.tensors()).removeRecursively();
}

void runAll(Study& study, const TakeIn& takeIn, const Progress& progress)
{
    std::map<QString, std::future<void>> lanes;
    std::stop_source stop;
    const auto stopAll = qScopeGuard([&] { stop.request_stop(); });
    for (;;) {
        progress.report({});
        std::erase_if(lanes, [](auto& lane) {
            const bool ended =
                lane.second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
            if (ended)
                lane.second.get();
            return ended;
        });
        for (const Job& job : activeJobs(study)) {
            if (!lanes.contains(laneOf(job)))
                lanes[laneOf(job)] = std::async(std::launch::async,
                                                [&study, &takeIn, job, token = stop.get_token()] {
                                                    runJob(study, job, takeIn, {.stop = token});
                                                });
        }
        if (lanes.empty())
            return;
        lanes.begin()->second.wait_for(std::chrono::milliseconds(200));
    }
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
        for (const Job& job : activeJobs(study)) { // the last runner was killed
            if (job.state == JobState::Running)
                setJobState(study, job.id, JobState::Queued);
        }
        runAll(study, takeIn, {.stop = progress.stop});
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

} // namespace gynseg
