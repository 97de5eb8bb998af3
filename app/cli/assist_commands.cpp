#include "app/cli/reader_options.h"
#include "app/cli/table_output.h"
#include "core/editing/stamp.h"
#include "core/study/assistance.h"
#include "core/workflows/annotation.h"
#include "core/workflows/prompter.h"
#include "core/workflows/simulated_reader.h"
#include "core/workflows/suggestions.h"

namespace gynseg {

namespace {

std::vector<double> numbersIn(const QString& text, qsizetype count)
{
    const QStringList parts = text.split(',');
    std::vector<double> numbers;
    bool sound = parts.size() == count;
    for (qsizetype i = 0; sound && i < count; ++i)
        sound = std::abs(numbers.emplace_back(parts[i].toDouble(&sound))) < 1e6 && sound;
    if (!sound || (count == 4 && std::min(numbers[2], numbers[3]) < 1))
        throw Error(
            Text::tr("'%1' is no place. Give X,Y for a click and X,Y,W,H for a box, in pixels.")
                .arg(text));
    return numbers;
}

void addSuggest(CLI::App& group, Console& console)
{
    Command command(group, console, "suggest",
                    "Choose the model that draws first, and compute its suggestions");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& none = command.keep<bool>();
    auto& newest = command.keep<bool>();
    auto& onTest = command.keep<std::optional<bool>>();
    CLI::Option* named = command.option("--model", model, "The model's name");
    command.option("--newest", newest, "Always the newest model, as at first")
        ->excludes(named, command.option("--none", none, "Suggest nothing")->excludes(named));
    command.parser().add_flag("--test-cases,!--no-test-cases", onTest,
                              "Whether models also help with test cases");
    command.runs([&] {
        const auto study = Study::open(folder);
        if (!model.isEmpty())
            modelNamed(*study, model);
        if (!model.isEmpty() || none || newest || onTest)
            setSuggestions(*study,
                           newest                     ? std::nullopt
                           : none || !model.isEmpty() ? model
                                                      : chosenSuggestingModel(*study),
                           onTest.value_or(suggestsOnTestCases(*study)));
        const QString name = suggestingModelName(*study);
        const int count =
            name.isEmpty() ? 0 : suggestAhead(*study, listCases(*study), console.progress());
        console.result(
            QJsonObject{
                {"model", name}, {"suggested", count}, {"test_cases", suggestsOnTestCases(*study)}},
            name.isEmpty()
                ? Text::tr("No model makes suggestions.")
                : Text::tr("Cases with a suggestion by %1: %2.").arg(name, QString::number(count)));
    });
}

void addAccept(CLI::App& group, Console& console)
{
    Command command(group, console, "accept", "Start your mask of a case from the suggestion");
    CaseArguments target(command);
    target.addReader(command);
    command.runs([&, target] {
        const auto [study, read] = target.open();
        acceptSuggestion(*study, read.entry, console.progress());
        reportStatus(console, *study, read.entry.id);
    });
}

void addOutline(CLI::App& group, Console& console)
{
    Command command(group, console, "outline", "Add a promptable model's outline to your mask");
    CaseArguments target(command);
    auto& model = command.keep<QString>();
    auto& box = command.keep<QString>();
    auto& inside = command.keep<QStringList>();
    auto& outside = command.keep<QStringList>();
    auto& slice = command.keep(1);
    auto& carryOn = command.keep<bool>();
    target.addStructure(command);
    command.option("--model", model, "A model of the recipe promptable")->required();
    command.option("--slice", slice, "The slice or frame, from 1", 1, 1'000'000);
    command.option("--box", box, "Around the tumour, as X,Y,W,H in pixels");
    command.option("--inside", inside, "A click inside it, as X,Y; repeat it for each");
    command.option("--outside", outside, "A click outside it");
    command.option("--carry-on", carryOn, "Go on through the neighbouring slices or frames");
    command.runs([&, target] {
        const auto [study, read] = target.open();
        requireAssistable(*study, read.entry);
        const auto [width, height, depth] = read.entry.grid().upright().size;
        Prompt prompt{.slice = slice - 1, .carryOn = carryOn};
        if (!box.isEmpty()) {
            const std::vector<double> at = numbersIn(box, 4);
            prompt.box = {{at[0] / width, at[2] / width}, {at[1] / height, at[3] / height}};
        }
        for (const QString& click : inside + outside) {
            const std::vector<double> at = numbersIn(click, 2);
            prompt.clicks.push_back({(at[0] + 0.5) / width, (at[1] + 0.5) / height,
                                     std::ssize(prompt.clicks) < inside.size()});
        }
        const Mask outline = Prompter(study, modelNamed(*study, model)).outline(read.entry, prompt);
        if (outline.count() == 0)
            throw Error(Text::tr("the model finds nothing there. Mark another place."));
        editDrawing(*study, read, [&](const Drawing& drawing) {
            return Gesture{.name = promptGesture,
                           .delta = stamp(drawing.history.mask(), outline, Paint::Add),
                           .assisted = true};
        });
        reportStatus(console, *study, read.entry.id);
    });
}

void addSimulate(CLI::App& group, Console& console)
{
    Command command(group, console, "simulate",
                    "Score and time a promptable model with a simulated reader");
    auto& folder = command.study();
    auto& model = command.keep<QString>();
    auto& clicks = command.keep(3);
    auto& seed = command.keep<std::uint64_t>();
    command.option("--model", model, "A model of the recipe promptable")->required();
    const auto select = addCaseOption(command, "test");
    command.option("--clicks", clicks, "After the box", 0, 20)->capture_default_str();
    command.seedOption(seed);
    runsTables(command, console, folder, [&, select](Study& study) {
        Prompter prompter(Study::open(folder), modelNamed(study, model));
        return simulateReader(prompter, study, select(study), clicks, seed, console.progress());
    });
}

} // namespace

void addAssistCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "assist", "Let a model draw first");
    addSuggest(group, console);
    addAccept(group, console);
    addOutline(group, console);
    addSimulate(group, console);
}

} // namespace gynseg
