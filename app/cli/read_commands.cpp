#include "app/cli/table_output.h"
#include "core/workflows/case_selection.h"
#include "core/workflows/packets.h"
#include "core/workflows/reads.h"
#include "core/workflows/settling.h"

namespace gynseg {

namespace {

void addAssign(CLI::App& app, Console& console)
{
    Command command(app, console, "assign", "Assign cases to readers, or take reads back");
    auto& folder = command.study();
    const auto select = addCaseOption(command, "all");
    auto& options = command.keep<AssignOptions>();
    auto& remove = command.keep<bool>();
    command.option("--reader", options.readers, "A reader; repeat it for each");
    addChoice(command, "--reads", options.plan, readingPlanNames,
              "Of each case: by one reader, by two, by all, or twice by one");
    command.option("--confirm-by", options.confirmer, "Who checks each single read");
    command.parser().add_flag(
        "--blinded,!--unblinded", options.blinded,
        "Whether readers see no other mask; by default, in all but single reads");
    command.option("--remove", remove,
                   "Take back the unfinished reads of these readers, or of all");
    command.runs([&, select] {
        const auto study = Study::open(folder);
        const std::vector<Case> cases = select(*study);
        if (remove) {
            int count = 0;
            for (const QString& reader :
                 options.readers.isEmpty() ? QStringList{QString()} : options.readers)
                count += unassignCases(*study, cases, reader);
            return console.result(QJsonObject{{"removed", count}},
                                  Text::tr("Reads taken back: %1.").arg(count));
        }
        const AssignReport report = assignCases(*study, cases, options);
        console.result(
            QJsonObject{{"cases", report.cases}, {"reads", report.reads}, {"busy", report.busy}},
            report.summary());
    });
}

void addConsensus(CLI::App& app, Console& console)
{
    Command command(app, console, "consensus",
                    "Give cases whose reads are done their ground truth");
    auto& folder = command.study();
    const auto select = addCaseOption(command, "all");
    auto& method = command.keep(Consensus::Majority);
    auto& reader = command.keep<QString>();
    addChoice(command, "--method", method, consensusNames,
              "choose takes one reader's masks, and keep the present ground truth")
        ->required();
    command.option("--reader", reader, "Whose masks to choose");
    command.runs([&, select] {
        const auto study = Study::open(folder);
        const SettleReport report =
            settleCases(*study, select(*study), method, reader, console.progress());
        console.result(
            QJsonObject{{"settled", report.settled},
                        {"skipped", console.remarks(Text::tr("Skipped %1: %2"), report.skipped)}},
            report.summary());
    });
}

void print(Console& console, const PacketReport& report, const QString& summary)
{
    console.result(
        QJsonObject{{"reader", report.reader},
                    {"cases", report.cases},
                    {"gestures", report.gestures},
                    {"versions", report.versions},
                    {"conflicts", report.conflicts},
                    {"skipped", console.remarks(Text::tr("Skipped %1: %2"), report.skipped)}},
        summary);
}

void addPacketExport(CLI::App& group, Console& console)
{
    Command command(group, console, "export", "Make a small, pseudonymised study for one reader");
    auto& folder = command.study();
    auto& reader = command.keep<QString>();
    auto& out = command.keep<QString>();
    auto& selection = command.keep<QString>();
    command.option("--reader", reader, "The reader")->required();
    command.option("--out", out, "A new folder")->required();
    command.option("--cases", selection,
                   "Cases to assign and send; by default, those that are assigned to the reader");
    command.runs([&] {
        const auto study = Study::open(folder);
        const PacketReport report = exportPacket(
            *study,
            selection.isEmpty() ? casesAssignedTo(*study, reader) : selectCases(*study, selection),
            reader, out, console.progress());
        print(console, report, report.exportSummary());
    });
}

void addPacketMerge(CLI::App& group, Console& console)
{
    Command command(group, console, "merge", "Take in what a reader did in a packet");
    auto& folder = command.study();
    auto& path = command.keep<QString>();
    command.option("PACKET", path, "Its folder, its study.sqlite, or a zip archive of either");
    command.runs([&] {
        const PacketReport report = mergePacket(*Study::open(folder), path, console.progress());
        print(console, report, report.mergeSummary());
    });
}

} // namespace

void addReadCommands(CLI::App& app, Console& console)
{
    addAssign(app, console);
    addConsensus(app, console);
    CLI::App& group = addGroup(app, "packet", "Work with readers on other machines");
    addPacketExport(group, console);
    addPacketMerge(group, console);
}

} // namespace gynseg
