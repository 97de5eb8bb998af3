#include "core/jobs/slurm_runner.h"

#include "core/base/files.h"
#include "core/jobs/local_runner.h"
#include "core/protocol/stopwatch.h"

#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <algorithm>

namespace gynseg {

namespace {

struct Reply {
    bool sound = false;
    QString text; ///< or else what went wrong
};

Reply ask(const QString& program, const QStringList& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A user's defaults for these would hide the array, or leave it running.
    for (const QString& name :
         environment.keys().filter(QRegularExpression("^(SQUEUE_|SCANCEL_|SBATCH_(WAIT|ERROR)$)")))
        environment.remove(name);
    if (environment.contains("SBATCH_CLUSTERS")) // squeue and scancel read only the other name
        environment.insert("SLURM_CLUSTERS", environment.value("SBATCH_CLUSTERS"));
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool sound = process.waitForFinished(120'000) &&
                       process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    const QString text =
        QString::fromUtf8(sound ? process.readAllStandardOutput() : process.readAllStandardError())
            .simplified();
    return {sound, sound || !text.isEmpty() ? text : process.errorString()};
}

class Array {
public:
    explicit Array(const JobFolder& folder)
        : m_folder(folder), m_name("gynseg-" + fromPath(folder.root().filename()))
    {
    }

    /// Empty if the controller does not answer, which says nothing about the array.
    std::optional<bool> exists() const
    {
        const Reply reply =
            ask("squeue", {"--noheader", "--all", "--name=" + m_name, "--format=%i"});
        static const QRegularExpression heading(R"(CLUSTER: \S+)");
        return reply.sound ? std::optional(!QString(reply.text).remove(heading).trimmed().isEmpty())
                           : std::nullopt;
    }

    void submit(const QStringList& options) const
    {
        QStringList folds;
        for (int fold = 0, all = m_folder.readSpec().folds; fold < all; ++fold) {
            makeSubfolder(fromPath(m_folder.task(fold).logFile().parent_path()));
            if (!m_folder.task(fold).readResult())
                folds << QString::number(fold);
        }
        // Outside the study, where nobody else can change it.
        const auto scratch = newTemporaryFolder();
        const QString script = scratch->filePath("task.sh");
        writeFile(script, "#!/bin/sh\nexec \"$1\" \"$2\" --fold \"$SLURM_ARRAY_TASK_ID\"\n");
        const QString root = fromPath(m_folder.root());
        const Reply reply =
            ask("sbatch", checkedSlurmOptions(options) +
                              QStringList{"--job-name=" + m_name, "--array=" + folds.join(','),
                                          "--requeue", "--open-mode=append", "--chdir=" + root,
                                          "--output=fold-%a/worker.log", script,
                                          qEnvironmentVariable("GYNSEG_CLUSTER_WORKER",
                                                               programPath("gynseg-worker")),
                                          root});
        // A submission whose answer timed out may have gone through.
        if (!reply.sound && !exists().value_or(false))
            throw Error(
                Text::tr("Slurm did not take the job (%1). Check its options, and retry it.")
                    .arg(reply.text));
    }

    void cancel(const QStringList& only = {}) const
    {
        ask("scancel", only + QStringList{"--name=" + m_name});
    }

private:
    const JobFolder& m_folder;
    QString m_name;
};

} // namespace

QStringList checkedSlurmOptions(const QStringList& options)
{
    static const QStringList known{
        "account", "constraint", "cpus-per-task", "exclude", "gpus",        "gres", "mem",
        "nice",    "nodelist",   "partition",     "qos",     "reservation", "time"};
    QStringList checked;
    for (QString option : options) {
        option.remove(QRegularExpression("^-*"));
        if (!option.contains('=') || !known.contains(option.section('=', 0, 0)))
            throw Error(Text::tr("'%1' cannot go to sbatch. Give NAME=VALUE, with one of %2.")
                            .arg(option, known.join(", ")));
        checked << "--" + option;
    }
    return checked;
}

QString slurmVersion()
{
    const Reply reply =
        QStandardPaths::findExecutable("sbatch").isEmpty() ? Reply() : ask("sbatch", {"--version"});
    return reply.sound ? reply.text : QString();
}

JobResult runOnSlurm(const JobFolder& folder, const QStringList& options, const Progress& progress)
{
    constexpr int mostSubmissions = 3;
    const Array array(folder);
    int submissions = 0;
    bool wasGone = true;
    double nextLook = 0;
    for (const Stopwatch clock;; QThread::msleep(200)) {
        progress.report({});
        const std::optional<JobResult> result = resultOfTasks(folder);
        if (result && result->state == JobState::Done)
            return *result;
        const std::optional<JobResult> ending = result ? result : interruptionOf(folder);
        // Controllers are not to be asked often.
        if (clock.seconds() < nextLook)
            continue;
        nextLook = clock.seconds() + (ending ? 1 : std::clamp(clock.seconds() / 20, 2.0, 30.0));
        if (ending)
            array.cancel(ending->state == JobState::Paused ? QStringList{"--state=PENDING"}
                                                           : QStringList());
        const std::optional<bool> exists = array.exists();
        if (!exists && submissions == 0 &&
            !QFile::exists(fromPath(folder.task(0).logFile().parent_path())))
            return ending.value_or(JobResult{
                .message =
                    Text::tr(
                        "Slurm does not answer. Check that squeue works here, and retry the job.")
                        .toStdString()});
        const bool gone = exists == false;
        if (gone && ending)
            return *ending;
        // A shared folder may show a task's result only a little after its end.
        if (!std::exchange(wasGone, gone) || !gone || resultOfTasks(folder))
            continue;
        if (++submissions > mostSubmissions)
            return {.message = Text::tr("the cluster ended the job without a result. See 'gynseg "
                                        "jobs log'; retrying goes on from the last checkpoint.")
                                   .toStdString()};
        array.submit(options);
        wasGone = false;
    }
}

} // namespace gynseg
