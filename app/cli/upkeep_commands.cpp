#include "app/cli/table_output.h"
#include "core/study/models.h"
#include "core/study/snapshots.h"
#include "core/workflows/backups.h"
#include "core/workflows/case_selection.h"
#include "core/workflows/removal.h"

namespace gynseg {

namespace {

void addBackup(CLI::App& app, Console& console)
{
    Command command(app, console, "backup", "Copy a study, also while it is in use");
    auto& folder = command.study();
    auto& out = command.keep<QString>();
    command.option("--out", out, "A new folder")->required();
    command.runs([&] {
        console.notes(backUp(*Study::open(folder), out, console.progress()));
        console.result(QJsonObject{{"backup", out}}, Text::tr("Saved %1.").arg(out));
    });
}

void addRestore(CLI::App& app, Console& console)
{
    Command command(app, console, "restore",
                    "Bring a study back from a backup or a snapshot, or list its snapshots");
    auto& folder = command.study();
    auto& source = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("--from", source, "The folder of a backup or a snapshot");
    command.option("--overwrite", overwrite, "Replace the study, which stays as a snapshot");
    command.runs([&] {
        if (source.isEmpty()) {
            const QStringList snapshots = listSnapshots(folder);
            return console.result(QJsonObject{{"snapshots", QJsonArray::fromStringList(snapshots)}},
                                  snapshots.isEmpty() ? Text::tr("There are no snapshots.")
                                                      : snapshots.join('\n'));
        }
        console.notes(restoreStudy(folder, source, overwrite, console.progress()));
        console.result(QJsonObject{{"restored", folder}}, Text::tr("Restored %1.").arg(folder));
    });
}

void addBin(CLI::App& group, Console& console)
{
    Command list(group, console, "list", "List what the bin holds");
    runsTables(list, console, list.study(),
               [](Study& study) { return ResultTables{{binTable(study)}}; });

    for (const bool put : {true, false}) {
        Command command(group, console, put ? "put" : "restore",
                        put ? "Delete cases or models into the bin" : "Take cases or models back");
        auto& folder = command.study();
        auto& selection = command.keep<QString>();
        auto& models = command.keep<QStringList>();
        command.option("--cases", selection, "Names with commas between, view:NAME or where:QUERY");
        command.option("--model", models, "A model's name");
        command.runs([&, put] {
            const auto study = Study::open(folder);
            std::vector<Case> cases =
                selection.isEmpty()
                    ? std::vector<Case>()
                    : selectCases(*study, selection, put ? Standing::Excluded : Standing::Binned);
            QStringList names;
            for (const Case& entry : cases) {
                if (entry.standing == Standing::Binned)
                    names << entry.name;
            }
            study->write([&] {
                if (!put)
                    return restoreFromBin(*study, names, models);
                setStanding(*study, idsOf(cases), Standing::Binned);
                for (const QString& name : models)
                    binModel(*study, modelNamed(*study, name));
            });
            printTables(console, {{binTable(*study)}});
        });
    }

    Command empty(group, console, "empty", "Remove what the bin holds for good");
    auto& folder = empty.study();
    empty.runs([&] {
        console.confirm(Text::tr("Remove all that the bin holds, for good?"));
        const int count = emptyBin(*Study::open(folder));
        console.result(QJsonObject{{"removed", count}},
                       Text::tr("Removed for good: %1.").arg(count));
    });
}

void addWithdraw(CLI::App& app, Console& console)
{
    Command command(app, console, "withdraw",
                    "Remove a patient's images, masks and identity for good");
    auto& folder = command.study();
    auto& patient = command.keep<QString>();
    command.option("PATIENT", patient, "The pseudonym or study code");
    command.runs([&] {
        console.confirm(
            Text::tr("Remove every image, mask and identifier of %1, for good?").arg(patient));
        const Withdrawal withdrawal = withdrawPatient(*Study::open(folder), patient);
        console.result(QJsonObject{{"cases", withdrawal.cases},
                                   {"models", QJsonArray::fromStringList(withdrawal.models)}},
                       withdrawal.summary());
        console.notes(withdrawal.notes);
    });
}

} // namespace

void addUpkeepCommands(CLI::App& app, Console& console)
{
    addBackup(app, console);
    addRestore(app, console);
    addBin(addGroup(app, "bin", "Delete cases and models, and take them back"), console);
    addWithdraw(app, console);
}

} // namespace gynseg
