#include "app/cli/commands.h"
#include "app/cli/table_output.h"
#include "app/cli/training_options.h"
#include "core/jobs/queue.h"
#include "core/workflows/case_selection.h"
#include "core/workflows/model_files.h"
#include "core/workflows/model_update.h"
#include "core/workflows/predict.h"
#include "core/workflows/recipes.h"
#include "core/workflows/train.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace gynseg {
namespace {

QJsonObject toJson(const Model& model)
{
    QJsonArray folds;
    for (const Model::Fold& fold : model.folds)
        folds.append(
            QJsonObject{{"steps", fold.steps},
                        {"validation_dice", fold.validationDice},
                        {"validation_dice_box_from_ground_truth", gynseg::toJson(fold.boxDice)},
                        {"training_loss", gynseg::toJson(fold.trainingLoss)},
                        {"validation_loss", gynseg::toJson(fold.validationLoss)},
                        {"checksum", fold.checksum}});
    return {{"name", model.name},
            {"recipe", model.recipeName()},
            {"folds", folds},
            {"card", model.card},
            {"withdrawn_patients", model.withdrawn}};
}

QString tableOf(const std::vector<Model>& models)
{
    QList<QStringList> table{
        {"model", "recipe", "sequences", "folds", "validation Dice", "trained on", "notes"}};
    for (const Model& model : models) {
        QStringList notes;
        if (model.withdrawn > 0)
            notes << Text::tr("learned from %1 withdrawn patients").arg(model.withdrawn);
        if (model.takesPrompts())
            notes << Text::tr("from a loose box");
        else if (model.usesBoxes())
            notes
                << Text::tr("%1 with the box from ground truth").arg(formatNumber(model.boxDice()));
        if (model.encoderFromScratch())
            notes << Text::tr("encoder from scratch");
        table.append({model.name, model.recipeName(), model.sequences().join(", "),
                      QString::number(model.folds.size()), formatNumber(model.validationDice()),
                      model.card["device"].toString(), notes.join("; ")});
    }
    return formatTable(table);
}

void addTrain(CLI::App& app, Console& console)
{
    Command command(app, console, "train",
                    "Train a model; makes and freezes the split if it is missing");
    auto& folder = command.study();
    auto& request = addTrainingOptions(command, "The model's name");
    command
        .option("--from", request.given.training.parent,
                "Fine-tune this model, with its recipe, inputs and folds, and compare the two")
        ->excludes("--recipe", "--folds", "--sequences", "--estimate");
    command.runs([&] {
        const TrainOptions options = request.options().training;
        const auto study = Study::open(folder);
        if (request.estimate)
            return printEstimate(console, *study, request.options());
        const auto [job, notes] = queueTraining(*study, options, console.progress());
        console.notes(notes);
        if (request.detach) {
            console.result(QJsonObject{{"job", job.id}}, Text::tr("Queued as job %1.").arg(job.id));
            return;
        }
        awaitJob(*study, job, console.progress());
        const Model model = modelNamed(*study, options.name);
        if (options.parent.isEmpty())
            return console.result(toJson(model), tableOf({model}));
        printTables(console, compareWithParent(*study, model, console.progress()), toJson(model));
    });
}

void addPredict(CLI::App& app, Console& console)
{
    Command command(app, console, "predict", "Predict masks with a model's folds as an ensemble");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& selection = command.keep<QString>("test");
    command.option("--model", model, "The model's name")->required();
    command.option(
        "--cases", selection,
        "test, validation, train, all, view:NAME, where:QUERY, or names with commas between");
    auto& box = command.keep<QString>();
    auto& maps = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    static const QRegularExpression rectangle(R"(^(\d{1,5}),(\d{1,5}),(\d{1,5}),(\d{1,5})$)");
    command
        .option("--box", box,
                "A box around the tumour, as X,Y,W,H in pixels, for a model trained on boxes")
        ->check([](const std::string& text) {
            return text == "none" || QString::fromStdString(text).contains(rectangle)
                       ? ""
                       : "give X,Y,W,H in pixels, or none";
        });
    command.option("--maps", maps,
                   "Also save probabilities and fold disagreement as NIfTI in this folder");
    command.option("--overwrite", overwrite, "Replace maps in that folder");
    command.runs([&] {
        const auto study = Study::open(folder);
        const Model chosen = modelNamed(*study, model);

        const QRegularExpressionMatch drawn = rectangle.match(box);
        const auto number = [&](int group) { return drawn.captured(group).toInt(); };
        const PredictOptions options{drawn.hasMatch() ? PredictionKind::DrawnBox
                                                      : PredictionKind::WholeFrame,
                                     {number(1), number(2), number(3), number(4)},
                                     !maps.isEmpty()};
        const PredictReport report =
            predict(*study, chosen, selectCases(*study, selection), options, console.progress());
        if (!maps.isEmpty())
            saveMaps(*study, chosen, options.kind, report.predictions, maps, overwrite,
                     console.progress());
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

void addExport(CLI::App& group, Console& console)
{
    Command command(group, console, "export", "Save a model as one file");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& out = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("--model", model, "The model's name")->required();
    command.option("--out", out, "The file")->required();
    command.option("--overwrite", overwrite, "Replace that file");
    command.runs([&] {
        requireNewFile(out, overwrite);
        const auto study = Study::open(folder);
        exportModel(*study, modelNamed(*study, model), out);
        console.result(QJsonObject{{"file", out}}, Text::tr("Saved %1.").arg(out));
    });
}

void addImport(CLI::App& group, Console& console)
{
    Command command(group, console, "import", "Add a model that another study has exported");
    auto& folder = command.study();
    auto& path = command.keep<QString>();
    auto& name = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("FILE", path, "The model's file");
    command.option("--name", name, "Another name for it");
    command.option("--overwrite", overwrite, "Replace a model of that name");
    command.runs([&] {
        const Model model = importModel(*Study::open(folder), path, name, overwrite);
        console.result(toJson(model), tableOf({model}));
    });
}

void addRecipeList(CLI::App& group, Console& console)
{
    Command command(group, console, "list", "List the built-in recipes");
    command.runs([&] {
        QJsonArray list;
        QList<QStringList> table{{"recipe", "description"}};
        for (const QString& name : builtInRecipes()) {
            const QString description = loadRecipe(name, {}).value("description").toString();
            list.append(QJsonObject{{"name", name}, {"description", description}});
            table.append({name, description});
        }
        console.result(QJsonObject{{"recipes", list}}, formatTable(table));
    });
}

void addRecipeShow(CLI::App& group, Console& console)
{
    Command command(group, console, "show", "Print every setting of a recipe, as a file to edit");
    auto& name = command.keep<QString>();
    auto& changes = command.keep<QStringList>();
    command.option("RECIPE", name, "A built-in recipe, or a recipe file");
    command.option("--set", changes, "Change a setting, as KEY=VALUE");
    command.runs([&] {
        const QJsonValue recipe = loadRecipe(name, changes);
        console.result(recipe, recipe.toJson().trimmed());
    });
}

} // namespace

void addModelCommands(CLI::App& app, Console& console)
{
    addTrain(app, console);
    addPredict(app, console);
    CLI::App& models = addGroup(app, "model", "List, export and import trained models");
    addList(models, console);
    addExport(models, console);
    addImport(models, console);
    CLI::App& recipes = addGroup(app, "recipe", "Look at training recipes");
    addRecipeList(recipes, console);
    addRecipeShow(recipes, console);
    addExperimentCommands(app, console);
}

} // namespace gynseg
