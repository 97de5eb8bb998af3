#include "core/jobs/local_runner.h"

#include "core/base/files.h"

#include <QProcess>
#include <QProcessEnvironment>
#include <QStringList>
#include <future>
#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace gynseg {

namespace {

void yieldToTheWindow([[maybe_unused]] QProcess& worker)
{
#ifdef Q_OS_LINUX
    worker.setChildProcessModifier([] {
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        setpriority(PRIO_PROCESS, 0, std::max(10, getpriority(PRIO_PROCESS, 0)));
        // Desktop kernels share the processor between sessions first, whatever a process's
        // priority.
        if (const int group = setsid() < 0 ? -1 : open("/proc/self/autogroup", O_WRONLY);
            group >= 0) {
            std::ignore = write(group, "10", 2);
            close(group);
        }
        // Otherwise the next runner would start a second worker beside an orphan.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
#endif
}

void runWorker(const JobFolder& folder, const Progress& progress, std::optional<int> gpu)
{
    QProcess worker;
    worker.setProcessChannelMode(QProcess::MergedChannels);
    worker.setStandardOutputFile(fromPath(folder.logFile()), QIODevice::Append);
    yieldToTheWindow(worker);
    if (gpu) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QStringList visible =
            environment.value("CUDA_VISIBLE_DEVICES").split(',', Qt::SkipEmptyParts);
        environment.insert("CUDA_VISIBLE_DEVICES", visible.value(*gpu, QString::number(*gpu)));
        worker.setProcessEnvironment(environment);
    }
    QStringList arguments{fromPath(folder.root())};
    if (folder.fold())
        arguments << "--fold" << QString::number(*folder.fold());
    worker.start(programPath("gynseg-worker"), arguments);
    if (!worker.waitForStarted())
        throw Error(
            Text::tr("cannot start '%1' (%2). Check the study's folder, or install gynseg again.")
                .arg(worker.program(), worker.errorString()));
    while (!worker.waitForFinished(100) && worker.state() != QProcess::NotRunning) {
        if (progress.stop.stop_requested() || folder.cancelRequested()) {
            worker.kill();
            worker.waitForFinished();
        }
    }
}

} // namespace

std::optional<JobResult> interruptionOf(const JobFolder& folder)
{
    if (folder.cancelRequested())
        return JobResult{.state = JobState::Cancelled};
    if (folder.pauseRequested())
        return JobResult{.state = JobState::Paused};
    return std::nullopt;
}

JobResult runLocally(const JobFolder& folder, const Progress& progress, std::optional<int> gpu)
{
    for (int attempt = 0;; ++attempt) {
        if (const auto result = folder.readResult())
            return *result;
        if (progress.stop.stop_requested())
            throw Cancelled();
        if (const auto result = interruptionOf(folder))
            return *result;
        if (attempt == 3)
            return {.message = Text::tr("the worker stopped without a result, perhaps for lack of "
                                        "memory. See '%1'.")
                                   .arg(fromPath(folder.logFile()))
                                   .toStdString()};
        runWorker(folder, progress, gpu);
    }
}

std::optional<JobResult> resultOfTasks(const JobFolder& folder)
{
    JobResult all{.state = JobState::Done};
    const int folds = folder.readSpec().folds;
    for (int fold = 0; fold < folds; ++fold) {
        const std::optional<JobResult> own = folder.task(fold).readResult();
        if (!own)
            continue;
        if (own->state != JobState::Done)
            return own;
        all.folds.push_back(own->folds.at(0));
        all.device = own->device;
        all.peakMegabytes = std::max(all.peakMegabytes, own->peakMegabytes);
        all.processorSeconds += own->processorSeconds;
    }
    return std::ssize(all.folds) == folds ? std::optional(all) : std::nullopt;
}

JobResult runOnGpus(const JobFolder& folder, int gpus, const Progress& progress)
{
    const int folds = folder.readSpec().folds;
    std::atomic_int next = 0;
    const auto work = [&](int gpu) -> std::optional<JobResult> {
        for (int fold = next++; fold < folds; fold = next++) {
            makeSubfolder(fromPath(folder.task(fold).logFile().parent_path()));
            if (JobResult result = runLocally(folder.task(fold), progress, gpu);
                result.state != JobState::Done) {
                next = folds;
                return result;
            }
        }
        return std::nullopt;
    };
    std::vector<std::future<std::optional<JobResult>>> lanes;
    lanes.reserve(gpus);
    for (int gpu = 0; gpu < gpus; ++gpu)
        lanes.push_back(std::async(std::launch::async, work, gpu));
    for (auto& lane : lanes) {
        if (const std::optional<JobResult> ended = lane.get())
            return *ended;
    }
    return resultOfTasks(folder).value();
}

} // namespace gynseg
