#include "app/cli/commands.h"
#include "core/jobs/queue.h"
#include "core/workflows/predict.h"
#include "core/workflows/train.h"

#include <QJsonArray>

namespace gynseg {
namespace {

QJsonObject toJson(const Model& model)
{
    QJsonArray folds;
    for (const Model::Fold& fold : model.folds)
        folds.append(QJsonObject{{"steps", fold.steps},
                                 {"validation_dice", fold.validationDice},
                                 {"checksum", fold.checksum}});
    return {{"name", model.name},
            {"recipe", model.recipeName()},
            {"folds", folds},
            {"card", model.card}};
}

QString tableOf(const std::vector<Model>& models)
{
    QList<QStringList> table{
        {"model", "recipe", "sequences", "folds", "validation Dice", "trained on"}};
    for (const Model& model : models) {
        table.append({model.name, model.recipeName(), model.sequences().join(", "),
                      QString::number(model.folds.size()), formatNumber(model.validationDice()),
                      model.card["device"].toString()});
    }
    return formatTable(table);
}

void addTrain(CLI::App& app, Console& console)
{
    Command command(app, console, "train",
                    "Train a model; makes and freezes the split if it is missing");
    auto& folder = command.study();
    auto& options = command.keep<TrainOptions>();
    auto& steps = command.keep<int>();
    auto& detach = command.keep<bool>();
    command.option("--name", options.name, "The model's name")->required();
    command.option("--recipe", options.recipe, "A built-in recipe, or a recipe file");
    CLI::Option* minutes =
        command.option("--minutes", options.minutes, "Wall time of the whole command", 0.01, 1e6);
    command.option("--steps", steps, "Steps a fold", 1, 1'000'000'000)->excludes(minutes);
    command.option("--folds", options.folds,
                   "Folds; 1 trains one model against the validation cases", 1, 100);
    command.option("--sequences", options.sequences, "The network's inputs, such as T2,DWI,ADC")
        ->delimiter(',');
    command.seedOption(options.seed);
    command.option("--device", options.device, "auto, cpu, cuda or cuda:N");
    command.option("--set", options.changes, "Change a setting of the recipe, as KEY=VALUE");
    command.option("--detach", detach, "Return once the job is queued");
    command.option("--overwrite", options.overwrite,
                   "Replace a model of this name, and its predictions");
    command.runs([&] {
        if (steps > 0)
            options.changes << "steps=" + QString::number(steps);
        const auto study = Study::open(folder);
        const auto [job, notes] = queueTraining(*study, options, console.progress());
        console.notes(notes);
        if (detach) {
            console.result(QJsonObject{{"job", job.id}}, Text::tr("Queued as job %1.").arg(job.id));
            return;
        }
        awaitJob(*study, job, console.progress());
        const Model model = modelNamed(*study, options.name);
        console.result(toJson(model), tableOf({model}));
    });
}

void addPredict(CLI::App& app, Console& console)
{
    Command command(app, console, "predict", "Predict masks with a model's folds as an ensemble");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& selection = command.keep<QString>("test");
    command.option("--model", model, "The model's name")->required();
    command.option("--cases", selection,
                   "test, validation, train, all, or names with commas between");
    command.runs([&] {
        const auto study = Study::open(folder);
        const Model chosen = modelNamed(*study, model);
        const PredictReport report =
            predict(*study, chosen, selectCases(*study, selection), console.progress());
        console.notes(report.notes);
        console.result(QJsonObject{{"predicted", report.predicted}, {"known", report.known}},
                       Text::tr("Cases predicted: %1; predicted before: %2.")
                           .arg(report.predicted)
                           .arg(report.known));
    });
}

void addList(CLI::App& group, Console& console)
{
    Command command(group, console, "list", "List the study's models");
    auto& folder = command.study();
    command.runs([&] {
        const std::vector<Model> models = listModels(*Study::open(folder));
        QJsonArray list;
        for (const Model& model : models)
            list.append(toJson(model));
        console.result(QJsonObject{{"models", list}}, tableOf(models));
    });
}

} // namespace

void addModelCommands(CLI::App& app, Console& console)
{
    addTrain(app, console);
    addPredict(app, console);
    addList(addGroup(app, "model", "Look at trained models"), console);
}

} // namespace gynseg
