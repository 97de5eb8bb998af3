#include "app/cli/commands.h"
#include "core/jobs/queue.h"
#include "core/workflows/run_jobs.h"

#include <QJsonArray>

namespace gynseg {
namespace {

void printJobs(Console& console, const std::vector<Job>& jobs)
{
    QJsonArray list;
    QList<QStringList> table{{"job", "kind", "model", "state", "message"}};
    for (const Job& job : jobs) {
        list.append(QJsonObject{{"job", job.id},
                                {"kind", jobKindName(job.kind)},
                                {"model", job.model},
                                {"state", jobStateName(job.state)},
                                {"message", job.message}});
        table.append({QString::number(job.id), jobKindName(job.kind), job.model,
                      jobStateName(job.state), job.message});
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

void addJobCommand(CLI::App& group, Console& console, const std::string& name,
                   const std::string& help, void (*act)(Study&, const Job&))
{
    Command command(group, console, name, help);
    auto& folder = command.study();
    auto& id = command.keep<int>();
    command.option("JOB", id, "The job's number", 1, std::numeric_limits<int>::max())->required();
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
    addJobCommand(group, console, "retry", "Queue a failed job again", retryJob);
}

} // namespace gynseg
