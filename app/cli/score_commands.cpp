#include "app/cli/commands.h"
#include "app/cli/score_output.h"
#include "app/cli/table_output.h"
#include "core/workflows/demo.h"
#include "core/workflows/sheets.h"
#include "core/workflows/subgroups.h"

namespace gynseg {
namespace {

void addEvaluate(CLI::App& app, Console& console)
{
    Command command(app, console, "evaluate",
                    "Score a model on the test cases; predicts what is missing");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    command.option("--model", model, "The model's name")->required();
    auto& box = command.keep<QString>("none");
    auto& outOfFold = command.keep<bool>();
    CLI::Option* boxOption =
        command.option("--box", box, "none: whole frames; truth: boxes from the ground truth")
            ->check(CLI::IsMember({"none", "truth"}));
    command
        .option("--out-of-fold", outOfFold,
                "Score the cases that each fold was validated on, instead of the test cases")
        ->excludes(boxOption);
    auto& fields = command.keep<QStringList>();
    command.option("--by", fields,
                   "Also give Dice by a clinical field, or by volume; repeat it for each");
    const auto saveCsv = command.csvOption();
    command.runs([&, saveCsv] {
        const auto study = Study::open(folder);
        const PredictionKind whole =
            outOfFold ? PredictionKind::OutOfFold : PredictionKind::WholeFrame;
        const Evaluation evaluation =
            evaluate(*study, modelNamed(*study, model),
                     box == "truth" ? PredictionKind::TruthBox : whole, console.progress());
        saveCsv(sheetOf(evaluation));
        QJsonObject json = toJson(evaluation);
        QString text = toText(evaluation);
        Sheet subgroups;
        for (const QString& field : fields) {
            const ResultTable table = subgroupsOf(evaluation.cases, field, model).table;
            subgroups << table.data.mid(subgroups.isEmpty() ? 0 : 1);
            json["subgroups"] = rowsOf(subgroups);
            text += "\n\n" + table.title + '\n' + formatTable(table.text);
        }
        console.result(json, text);
        console.notes(evaluation.notes);
    });
}

void addCompare(CLI::App& app, Console& console)
{
    Command command(app, console, "compare", "Score one mask file against another");
    auto& truth = command.keep<QString>();
    auto& other = command.keep<QString>();
    auto& labels = command.keep<LabelChoice>();
    command.option("TRUTH_MASK", truth, "The ground truth");
    command.option("OTHER_MASK", other, "The mask to score");
    command.labelOption(labels);
    command.runs([&] {
        const Comparison scores = compareMaskFiles(truth, other, labels);
        console.result(toJson(scores), toText(scores));
    });
}

void addDemo(CLI::App& app, Console& console)
{
    Command command(app, console, "demo",
                    "Make a synthetic study, then train, predict and evaluate on it");
    auto& folder = command.study();
    auto& options = command.keep<DemoOptions>();
    command.seedOption(options.seed);
    command.option("--minutes", options.minutes, "Of training", 0.1, 1e4)->capture_default_str();
    command.option("--steps", options.steps, "Steps a fold, in place of the minutes", 1, 1'000'000);
    command.option("--overwrite", options.overwrite, "Replace an earlier demo in this folder");
    command.runs([&] {
        const auto study = makeDemo(folder, options, console.progress());
        QJsonObject json;
        QStringList parts;
        for (const Model& model : listModels(*study)) {
            const Evaluation evaluation =
                evaluate(*study, model, PredictionKind::WholeFrame, console.progress());
            json[model.name] = toJson(evaluation);
            parts << Text::tr("Model %1, on synthetic test cases").arg(model.name)
                  << toText(evaluation);
        }
        const Agreement agreement =
            measureAgreements(*study, {{sourcesFor(demoMrModel, PredictionKind::WholeFrame)}},
                              console.progress())
                .front();
        json["agreement"] = toJson(agreement);
        parts << toText(agreement)
              << Text::tr("All of this is synthetic, and says nothing about real patients.");
        console.result(json, parts.join("\n\n"));
    });
}

} // namespace

void addScoreCommands(CLI::App& app, Console& console)
{
    addEvaluate(app, console);
    addCompare(app, console);
    addDemo(app, console);
}

} // namespace gynseg
