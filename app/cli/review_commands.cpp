#include "app/cli/reader_options.h"
#include "app/cli/table_output.h"
#include "core/study/assignments.h"
#include "core/study/reviews.h"
#include "core/workflows/annotation.h"
#include "core/workflows/case_pictures.h"
#include "core/workflows/provenance.h"
#include "core/workflows/report.h"
#include "core/workflows/review.h"

namespace gynseg {

namespace {

void addQueue(CLI::App& group, Console& console)
{
    Command command(group, console, "queue",
                    "List a model's predictions in the order to review them");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& reader = command.keep<QString>();
    auto& order = command.keep(ReviewOrder::WorstDice);
    auto& seed = command.keep<std::uint64_t>();
    auto& count = command.keep(std::numeric_limits<int>::max());
    command.option("--model", model, "The model's name")->required();
    const auto select = addCaseOption(command, "test");
    addChoice(command, "--order", order, reviewOrderNames,
              "The worst Dice, the highest uncertainty, or a seeded sample");
    command.seedOption(seed);
    command.option("--count", count, "Only the first so many", 1, count);
    command.option("--reader", reader, "The reviewer; the system account by default");
    runsTables(command, console, folder, [&, select](Study& study) {
        study.actAs(reader);
        ReviewQueue queue =
            reviewQueueOf(study, modelNamed(study, model), select(study), console.progress());
        sortQueue(queue.items, order, seed);
        Sheet sheet{{"case", "dice", "uncertainty", "worst_slice", "assisted", "verdict", "stale",
                     "reviewer", "reason"}};
        for (const auto& [predicted, scores, uncertainty, review] :
             queue.items | std::views::take(count)) {
            const Case& entry = predicted.entry;
            const std::optional<int> worst =
                scores && entry.grid().hasDepth()
                    ? Errors::of(loadVersion(study, entry, entry.groundTruth),
                                 loadPrediction(study, entry, predicted.prediction.id))
                          .worstSlice()
                    : std::nullopt;
            sheet.append({entry.name, orNull(scores ? scores->dice : std::nullopt),
                          orNull(uncertainty), orNull(Id(worst.value_or(-1)) + 1), entry.assisted});
            sheet.back() << (review ? QVariantList{verdictName(review->verdict),
                                                   review->isStale(entry), review->reviewer,
                                                   review->reason}
                                    : QVariantList(4));
        }
        return ResultTables{{plainTable("queue", Text::tr("Review queue"), {}, sheet)},
                            queue.notes};
    });
}

void addVerdict(CLI::App& group, Console& console, Verdict verdict, const std::string& name,
                const std::string& help)
{
    Command command(group, console, name, help);
    CaseArguments target(command);
    auto& model = command.keep<QString>();
    auto& reason = command.keep<QString>();
    auto& path = command.keep<QString>();
    auto& labels = command.keep<LabelChoice>();
    target.addReader(command);
    command.option("--model", model, "The model's name")->required();
    command.option("--reason", reason, "Why")->required(verdict == Verdict::Rejected);
    if (verdict == Verdict::Corrected) {
        command.option("--mask", path, "The corrected mask, which is then approved");
        command.labelOption(labels);
    }
    command.runs([&, target, verdict] {
        const auto [study, read] = target.open();
        requireUnblinded(*study, read.entry, read.reader);
        const Model chosen = modelNamed(*study, model);
        const ReviewQueue queue = reviewQueueOf(*study, chosen, {read.entry}, console.progress());
        const PlacedMask corrected =
            path.isEmpty() ? PlacedMask() : readMaskOfCase(*study, read.entry, path, labels);
        Review review;
        study->write([&] {
            review = judge(*study, chosen, queue.items.at(0).predicted, verdict, reason);
            if (path.isEmpty())
                return;
            replaceDrawing(*study, read, corrected);
            approveDrawing(*study, read.entry.id, read.reader);
        });
        console.result(QJsonObject{{"case", read.entry.name},
                                   {"verdict", verdictName(verdict)},
                                   {"prediction", review.prediction}},
                       read.entry.name + ": " + verdictText(review, read.entry));
    });
}

void addResults(CLI::App& app, Console& console)
{
    Command command(app, console, "results",
                    "Trace a model's results to its recipe, seed, split and mask versions");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& result = command.keep<Id>();
    command.option("--model", model, "The model's name")->required();
    command.option("--result", result, "Whose cases to list; the last by default", Id{1},
                   std::numeric_limits<Id>::max());
    runsTables(command, console, folder,
               [&](Study& study) { return provenanceOf(study, modelNamed(study, model), result); });
}

void addReport(CLI::App& app, Console& console)
{
    Command command(app, console, "report",
                    "Write the study's tables, charts and methods as HTML or PDF");
    auto& folder = command.study();
    auto& options = command.keep<ReportOptions>();
    auto& out = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("--model", options.models, "One or more models; by default, all")
        ->expected(1, -1)
        ->allow_extra_args();
    command.option("--experiment", options.experiments, "An experiment, whose arms are compared");
    command.option("--field", options.fields,
                   "A clinical field to describe; by default, all that suit");
    command.option("--title", options.title, "The report's title");
    command.option("--out", out, "A file that ends with .html or .pdf")->required();
    command.option("--overwrite", overwrite, "Replace that file");
    command.runs([&] {
        requireNewFile(out, overwrite);
        saveReport(*Study::open(folder), options, out, console.progress());
        console.result(QJsonObject{{"report", out}}, Text::tr("Saved %1.").arg(out));
    });
}

} // namespace

void addReviewCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "review", "Audit a model's predictions case by case");
    addQueue(group, console);
    addVerdict(group, console, Verdict::Accepted, "accept", "Record that a prediction is right");
    addVerdict(group, console, Verdict::Corrected, "correct",
               "Make a prediction your mask, to correct and approve");
    addVerdict(group, console, Verdict::Rejected, "reject", "Record that a prediction is wrong");
    addResults(app, console);
    addReport(app, console);
}

} // namespace gynseg
