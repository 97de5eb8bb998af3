#include "app/cli/commands.h"
#include "app/cli/table_output.h"
#include "core/base/language.h"
#include "core/jobs/job_log.h"
#include "core/jobs/queue.h"
#include "core/workflows/doctor.h"
#include "core/workflows/run_jobs.h"

#include <QJsonArray>

namespace gynseg {
namespace {

void printJobs(Console& console, const std::vector<Job>& jobs)
{
    QJsonArray list;
    QList<QStringList> table{{"job", "kind", "model", "state", "priority", "message"}};
    for (const Job& job : jobs) {
        list.append(QJsonObject{{"job", job.id},
                                {"kind", jobKindName(job.kind)},
                                {"model", job.model},
                                {"state", jobStateName(job.state)},
                                {"priority", job.priority},
                                {"message", job.message}});
        table.append({QString::number(job.id), jobKindName(job.kind), job.model,
                      term(jobStateName(job.state)), QString::number(job.priority), job.message});
    }
    console.result(QJsonObject{{"jobs", list}}, formatTable(table));
}

void addQueueCommand(CLI::App& group, Console& console, const std::string& name,
                     const std::string& help, bool run)
{
    Command command(group, console, name, help);
    auto& folder = command.study();
    command.runs([&, run] {
        const auto study = Study::open(folder);
        if (run)
            runJobs(*study, console.progress());
        printJobs(console, listJobs(*study));
    });
}

int& addJobArgument(Command& command)
{
    auto& id = command.keep<int>();
    command.option("JOB", id, "The job's number", 1, std::numeric_limits<int>::max())->required();
    return id;
}

void addLog(CLI::App& group, Console& console)
{
    Command command(group, console, "log", "Print a job's log");
    auto& folder = command.study();
    const int& id = addJobArgument(command);
    command.runs([&] {
        const auto study = Study::open(folder);
        const QStringList lines = logOf(*study, loadJob(*study, id));
        console.result(QJsonObject{{"log", QJsonArray::fromStringList(lines)}}, lines.join('\n'));
    });
}

void addPriority(CLI::App& group, Console& console)
{
    Command command(group, console, "priority", "Move a waiting job forward or back");
    auto& folder = command.study();
    const int& id = addJobArgument(command);
    auto& priority = command.keep<int>();
    command.option("PRIORITY", priority, "The higher goes first", -100, 100)->required();
    command.runs([&] {
        const auto study = Study::open(folder);
        setJobPriority(*study, id, priority);
        printJobs(console, {loadJob(*study, id)});
    });
}

void addDoctor(CLI::App& app, Console& console)
{
    Command command(app, console, "doctor", "Tell which device will be used, and why");
    auto& folder = command.keep<QString>();
    command.option("STUDY", folder, "Also look at this study's disk")->required(false);
    command.runs([&] {
        printTables(console,
                    examineMachine(folder.isEmpty() ? folder : Study::open(folder)->folder()));
    });
}

void addJobCommand(CLI::App& group, Console& console, const std::string& name,
                   const std::string& help, void (*act)(Study&, const Job&))
{
    Command command(group, console, name, help);
    auto& folder = command.study();
    const int& id = addJobArgument(command);
    command.runs([&, act] {
        const auto study = Study::open(folder);
        act(*study, loadJob(*study, id));
        printJobs(console, {loadJob(*study, id)});
    });
}

} // namespace

void addJobCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "jobs", "Follow and steer training and prediction jobs");
    addQueueCommand(group, console, "list", "List the study's jobs", false);
    addQueueCommand(group, console, "run", "Run waiting jobs, unless another process does", true);
    addJobCommand(group, console, "cancel", "Stop a job", cancelJob);
    addJobCommand(group, console, "pause", "Stop a job at a checkpoint", pauseJob);
    addJobCommand(group, console, "resume", "Let a paused job go on", resumeJob);
    addPriority(group, console);
    addLog(group, console);
    addDoctor(app, console);
    addJobCommand(group, console, "retry", "Queue a failed job again", retryJob);
}

} // namespace gynseg
