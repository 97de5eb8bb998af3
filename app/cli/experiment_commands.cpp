#include "app/cli/table_output.h"
#include "app/cli/training_options.h"
#include "core/workflows/comparison_tables.h"

namespace gynseg {
namespace {

QJsonObject toJson(const Experiment& experiment)
{
    QJsonArray arms;
    for (const auto& [job, settings] : experiment.arms)
        arms.append(QJsonObject{{"model", job.model},
                                {"job", job.id},
                                {"state", jobStateName(job.state)},
                                {"settings", settings}});
    return {{"name", experiment.name}, {"arms", arms}};
}

void printExperiments(Console& console, const std::vector<Experiment>& experiments)
{
    QJsonArray list;
    QList<QStringList> table{{"experiment", "model", "job", "state"}};
    for (const Experiment& experiment : experiments) {
        list.append(toJson(experiment));
        for (const auto& [job, settings] : experiment.arms)
            table.append(
                {experiment.name, job.model, QString::number(job.id), jobStateName(job.state)});
    }
    console.result(QJsonObject{{"experiments", list}}, formatTable(table));
}

/// Returns what prints and saves an experiment's tables.
std::function<void(Study&, const Experiment&)> addTableOutput(Command& command, Console& console,
                                                              const bool& overwrite)
{
    auto& folder = command.keep<QString>();
    command.option("--out", folder, "Also save the tables as CSV files in this folder");
    return [&](Study& study, const Experiment& experiment) {
        const ResultTables results = compareArms(study, experiment, console.progress());
        if (!folder.isEmpty())
            saveTables(results, folder, overwrite);
        QJsonObject tables;
        QStringList parts;
        for (const ResultTable& table : results.tables) {
            if (!table.data.isEmpty())
                tables[table.key] = rowsOf(table.data);
            parts << table.title + '\n' + formatTable(table.text);
        }
        QJsonObject json = toJson(experiment);
        json["tables"] = tables;
        json["notes"] = QJsonArray::fromStringList(results.notes);
        console.result(json, parts.join("\n\n"));
        console.notes(results.notes);
        for (const auto& [job, settings] : experiment.arms) {
            if (job.state == JobState::Failed)
                throw Error(
                    Text::tr("the training of '%1' failed: %2").arg(job.model, job.message));
        }
    };
}

void addRun(CLI::App& group, Console& console)
{
    Command command(group, console, "run",
                    "Train a grid of models on the same split, and print their comparison");
    auto& folder = command.study();
    auto& request =
        addTrainingOptions(command, "The experiment's name, with which its models' begin");
    command
        .option("--vary", request.given.variations,
                "KEY=A,B,...: a recipe's setting, seed, or sequences (such as T2+DWI,T2, or each)")
        ->required();
    const auto finish = addTableOutput(command, console, request.given.training.overwrite);
    command.runs([&, finish] {
        const auto study = Study::open(folder);
        if (request.estimate)
            return printEstimate(console, *study, request.options());
        const auto [experiment, notes] =
            queueExperiment(*study, request.options(), console.progress());
        console.notes(notes);
        if (request.detach)
            return printExperiments(console, {experiment});
        awaitExperiment(*study, experiment, console.progress());
        finish(*study, experimentNamed(*study, experiment.name));
    });
}

void addShow(CLI::App& group, Console& console)
{
    Command command(group, console, "show",
                    "Print the comparison of an experiment's finished models");
    auto& folder = command.study();
    auto& name = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("NAME", name, "The experiment's name");
    command.option("--overwrite", overwrite, "Replace tables saved before");
    const auto finish = addTableOutput(command, console, overwrite);
    command.runs([&, finish] {
        const auto study = Study::open(folder);
        finish(*study, experimentNamed(*study, name));
    });
}

void addCompare(CLI::App& group, Console& console)
{
    Command command(group, console, "compare",
                    "Print the same comparison for any of the study's models");
    auto& folder = command.study();
    auto& models = command.keep<QStringList>();
    auto& overwrite = command.keep<bool>();
    command.option("MODEL", models, "The models' names");
    command.option("--overwrite", overwrite, "Replace tables saved before");
    const auto finish = addTableOutput(command, console, overwrite);
    command.runs([&, finish] {
        const auto study = Study::open(folder);
        finish(*study, experimentOf(*study, models));
    });
}

void addCancel(CLI::App& group, Console& console)
{
    Command command(group, console, "cancel", "Stop an experiment; its finished models stay");
    auto& folder = command.study();
    auto& name = command.keep<QString>();
    command.option("NAME", name, "The experiment's name");
    command.runs([&] {
        const auto study = Study::open(folder);
        cancelExperiment(*study, experimentNamed(*study, name));
        printExperiments(console, {experimentNamed(*study, name)});
    });
}

void addList(CLI::App& group, Console& console)
{
    Command command(group, console, "list", "List the study's experiments");
    auto& folder = command.study();
    command.runs([&] { printExperiments(console, listExperiments(*Study::open(folder))); });
}

} // namespace

void addExperimentCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "experiment", "Compare networks, inputs and settings");
    addRun(group, console);
    addShow(group, console);
    addCompare(group, console);
    addCancel(group, console);
    addList(group, console);
}

} // namespace gynseg
