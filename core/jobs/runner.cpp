#include "core/jobs/runner.h"

#include "core/base/files.h"
#include "core/jobs/devices.h"
#include "core/jobs/local_runner.h"
#include "core/jobs/slurm_runner.h"
#include "core/jobs/worker_messages.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QStandardPaths>
#include <QStringList>
#include <QSysInfo>
#include <algorithm>
#include <chrono>
#include <future>

namespace gynseg {

namespace {

/// The system's lock on the file ends when its holder dies, who may have left it half written.
struct Lease : QLockFile {
    explicit Lease(const QString& path) : QLockFile(path)
    {
        setStaleLockTime(std::chrono::milliseconds(250));
    }
};

/// Its machine has no runner, has had a minute to start one, and this one could stand in.
bool isOrphan(const Study& study, const Job& job)
{
    if (job.request.contains("slurm") && QStandardPaths::findExecutable("squeue").isEmpty())
        return false;
    const QDateTime claimed = QDateTime::fromString(job.request["claimed"].toString(), Qt::ISODate);
    return claimed < QDateTime::currentDateTimeUtc().addSecs(-60) &&
           Lease(leasePath(study.folder(), job.request["machine"].toString())).tryLock();
}

bool isOwn(const Job& job)
{
    return job.request["machine"] == thisMachine();
}

bool hasWork(Study& study)
{
    return std::ranges::any_of(activeJobs(study),
                               [&](const Job& job) { return isOwn(job) || isOrphan(study, job); });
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
            if (isOwn(job) && !lanes.contains(laneOf(job)))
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

QString thisMachine()
{
    static const QString name = checksumOf(QSysInfo::machineHostName().toUtf8()).left(12);
    return name;
}

QString leasePath(const QString& studyFolder, const QString& machine)
{
    return studyFolder + "/jobs/runner-" + QString(machine).remove('/') + ".lock";
}

void runQueue(Study& study, const TakeIn& takeIn, const Progress& progress)
{
    // A job may be queued between the last look and the release, when nobody else would start it.
    while (hasWork(study)) {
        Lease lease(leasePath(study.folder()));
        if (!lease.tryLock(std::chrono::milliseconds(500))) {
            if (lease.error() == QLockFile::LockFailedError)
                return;
            throw Error(
                Text::tr("cannot write '%1'. Check the folder's free space and permissions.")
                    .arg(lease.fileName()));
        }
        study.write([&] {
            for (const Job& job : activeJobs(study)) {
                if (!isOwn(job) && !isOrphan(study, job))
                    continue;
                setJobMachine(study, job.id, thisMachine());
                if (job.state == JobState::Running) // its runner was killed
                    setJobState(study, job.id, JobState::Queued);
            }
        });
        runAll(study, takeIn, {.stop = progress.stop});
    }
}

void ensureRunner(Study& study)
{
    if (!hasWork(study) || !Lease(leasePath(study.folder())).tryLock())
        return;
    QProcess runner;
    runner.setProgram(programPath("gynseg"));
    runner.setArguments({"jobs", "run", study.folder()});
    runner.setStandardInputFile(QProcess::nullDevice());
    runner.setStandardOutputFile(QProcess::nullDevice());
    runner.setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    runner.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors);
#endif
    if (!runner.startDetached())
        throw Error(Text::tr("cannot start '%1'. Install gynseg again.").arg(runner.program()));
}

} // namespace gynseg
