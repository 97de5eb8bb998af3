#include "app/cli/reader_options.h"
#include "core/study/predictions.h"
#include "core/study/worklist.h"
#include "core/workflows/characteristics.h"
#include "core/workflows/suggestions.h"

#include <algorithm>

namespace gynseg {
namespace {

QString stateName(Worklist::State state)
{
    return std::array{"to read", "skipped", "flagged", "done",
                      "not assigned"}[static_cast<int>(state)];
}

void report(Console& console, Study& study, const QString& reader, const std::vector<Case>& cases,
            bool byDisagreement = false)
{
    const Worklist worklist(study, reader);
    std::vector<const Case*> order(cases.size());
    std::ranges::transform(cases, order.begin(), [](const Case& entry) { return &entry; });
    if (byDisagreement)
        sortByDisagreement(
            order, predictionsOf(study, suggestingModel(study), PredictionKind::WholeFrame));
    QJsonArray list;
    QList<QStringList> table{{"case", "state", "flags"}};
    for (const Case* listed : order) {
        const Case& entry = *listed;
        QJsonArray flags;
        QStringList notes;
        for (const Mark& flag : worklist.flagsOn(entry.id)) {
            flags.append(QJsonObject{{"reader", flag.reader}, {"note", flag.note}});
            notes << flag.reader + ": " + flag.note.simplified();
        }
        const QString state = stateName(worklist.stateOf(entry));
        list.append(QJsonObject{{"case", entry.name}, {"state", state}, {"flags", flags}});
        table.append({entry.name, state, notes.join("; ")});
    }
    console.result(QJsonObject{{"cases", list}}, formatTable(table));
}

void addList(CLI::App& group, Console& console)
{
    Command command(group, console, "list", "List where a reader stands with each case");
    auto& folder = command.study();
    auto& reader = command.keep<QString>();
    command.option("--reader", reader, "The reader; the system account by default");
    auto& uncertain = command.keep<bool>();
    command.option("--by-disagreement", uncertain,
                   "First the cases on which the suggesting model's folds disagree most");
    command.runs([&] {
        const auto study = Study::open(folder);
        study->actAs(reader);
        if (uncertain)
            suggestAhead(*study, listCases(*study), console.progress());
        report(console, *study, study->reader(), listCases(*study), uncertain);
    });
}

void addMark(CLI::App& group, Console& console, Mark::Kind kind)
{
    const bool flag = kind == Mark::Kind::Flagged;
    Command command(group, console, flag ? "flag" : "skip",
                    flag ? "Put a case aside with a note that everyone sees"
                         : "Leave a case until last");
    CaseArguments target(command);
    auto& note = command.keep<QString>();
    auto& clear = command.keep<bool>();
    target.addReader(command);
    CLI::Option* cleared = command.option("--clear", clear, "Take it back");
    if (flag)
        command.option("--note", note, "What is the matter")->excludes(cleared);
    command.runs([&, target, kind] {
        const auto [study, read] = target.open();
        if (clear)
            clearMark(*study, read.entry, read.reader, kind);
        else
            setMark(*study, read.entry, {kind, read.reader, note});
        report(console, *study, read.reader, {read.entry});
    });
}

void addFields(CLI::App& group, Console& console)
{
    Command command(group, console, "fields", "Choose the clinical fields that readers see");
    auto& folder = command.study();
    auto& names = command.keep<QStringList>();
    auto& none = command.keep<bool>();
    command.option("--none", none, "Show none")
        ->excludes(command.option("--show", names, "A field to show; repeat it for each"));
    command.runs([&] {
        const auto study = Study::open(folder);
        requireFields(listCases(*study), names);
        if (none || !names.isEmpty())
            setShownFields(*study, names);
        const QStringList shown = shownFields(*study);
        console.result(QJsonObject{{"shown", QJsonArray::fromStringList(shown)}},
                       shown.isEmpty() ? Text::tr("Readers see no clinical field.")
                                       : shown.join('\n'));
    });
}

} // namespace

void addWorklistCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "worklist", "What is left to read, and what readers see");
    addList(group, console);
    addMark(group, console, Mark::Kind::Skipped);
    addMark(group, console, Mark::Kind::Flagged);
    addFields(group, console);
}

} // namespace gynseg
