#include "app/cli/reader_options.h"
#include "core/workflows/annotation.h"

namespace gynseg {
namespace {

Id& addVersionArgument(Command& command, const char* name)
{
    auto& version = command.keep<Id>();
    command
        .option(name, version, "As 'gynseg mask history' numbers it", Id{1},
                std::numeric_limits<Id>::max())
        ->required();
    return version;
}

void addImport(CLI::App& group, Console& console)
{
    Command command(group, console, "import", "Make a mask file your mask of a case");
    CaseArguments target(command);
    auto& path = command.keep<QString>();
    auto& approve = command.keep<bool>();
    auto& labels = command.keep<LabelChoice>();
    command.option("FILE", path, "NIfTI, NRRD, a picture, DICOM SEG or RTSTRUCT");
    target.addStructure(command);
    command.option("--approve", approve, "Also approve the case");
    command.labelOption(labels);
    command.runs([&, target] {
        const auto [study, read] = target.open();
        replaceDrawing(*study, read, readMaskOfCase(*study, read.entry, path, labels));
        if (approve)
            approveDrawing(*study, read.entry.id, read.reader);
        reportStatus(console, *study, read.entry.id);
    });
}

void addApprove(CLI::App& group, Console& console)
{
    Command command(group, console, "approve", "Make your masks of a case its ground truth");
    CaseArguments target(command);
    auto& noTumour = command.keep<bool>();
    target.addReader(command);
    command.option("--no-tumour", noTumour, "Empty the tumour's mask first: none is visible");
    command.runs([&, target] {
        const auto [study, read] = target.open();
        study->write([&] {
            if (noTumour)
                editDrawing(*study, read, [](const Drawing& drawing) {
                    return noTumourGesture(drawing.history);
                });
            approveDrawing(*study, read.entry.id, read.reader);
        });
        reportStatus(console, *study, read.entry.id);
    });
}

void addHistory(CLI::App& group, Console& console)
{
    Command command(group, console, "history", "List the mask versions of a case");
    CaseArguments target(command);
    target.addReader(command);
    command.runs([&, target] {
        const auto [study, read] = target.open();
        QJsonArray versions;
        QList<QStringList> table{
            {"version", "created", "kind", "author", "voxels", "structure", ""}};
        for (const VersionInfo& version : versionsVisibleTo(*study, read.entry.id, read.reader)) {
            versions.append(QJsonObject{
                {"version", version.id},
                {"parent", version.parent != 0 ? version.parent : QJsonValue()},
                {"created", version.created},
                {"kind", version.authorKind},
                {"author", version.author},
                {"voxels", version.voxels},
                {"structure", version.structure},
                {"round", version.round},
                {"assisted", version.assisted},
                {"prediction", version.prediction != 0 ? version.prediction : QJsonValue()},
                {"ground_truth", version.isGroundTruth}});
            table.append({QString::number(version.id), version.created, version.authorKind,
                          version.author, QString::number(version.voxels), version.structure,
                          remarksOn(version)});
        }
        console.result(QJsonObject{{"versions", versions}}, formatTable(table));
    });
}

void addCompare(CLI::App& group, Console& console)
{
    Command command(group, console, "compare", "Tell how two versions of a case differ");
    CaseArguments target(command);
    target.addReader(command);
    const Id& first = addVersionArgument(command, "FROM");
    const Id& second = addVersionArgument(command, "TO");
    command.runs([&, target] {
        const auto [study, read] = target.open();
        const auto load = [&](Id version) {
            return loadState(*study, versionOf(*study, read.entry, version).id);
        };
        const MaskChange change = changeBetween(load(first), load(second));
        console.result(QJsonObject{{"dice", toJson(change.dice)},
                                   {"added", qint64(change.added)},
                                   {"removed", qint64(change.removed)}},
                       change.summary());
    });
}

void addRestore(CLI::App& group, Console& console)
{
    Command command(group, console, "restore",
                    "Make a version your mask again; this can be undone");
    CaseArguments target(command);
    const Id& id = addVersionArgument(command, "VERSION");
    target.addReader(command);
    command.runs([&, target] {
        const auto [study, read] = target.open();
        const VersionInfo version = versionOf(*study, read.entry, id);
        if (version.isPrediction())
            throw Error(Text::tr("version %1 is a prediction, which must not pass for a reader's "
                                 "mask. Restore another.")
                            .arg(id));
        editDrawing(*study, {read.entry, read.reader, version.structure},
                    [&](const Drawing& drawing) {
                        return restoreGesture(drawing.history, id, loadState(*study, id));
                    });
        reportStatus(console, *study, read.entry.id);
    });
}

void addRename(CLI::App& group, Console& console)
{
    Command command(group, console, "rename", "Rename a structure, in every case");
    auto& folder = command.study();
    auto& structure = command.keep<QString>();
    auto& name = command.keep<QString>();
    command.option("STRUCTURE", structure, "Its name now");
    command.option("NAME", name, "Its new name");
    command.runs([&] {
        const auto study = Study::open(folder);
        renameStructure(*study, structure, name);
        const QStringList structures = structuresOf(*study, 0);
        console.result(QJsonObject{{"structures", QJsonArray::fromStringList(structures)}},
                       structures.join('\n'));
    });
}

} // namespace

void addMaskCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "mask", "Import, edit, approve and trace a case's masks");
    addImport(group, console);
    addDrawingCommands(group, console);
    addApprove(group, console);
    addHistory(group, console);
    addCompare(group, console);
    addRestore(group, console);
    addRename(group, console);
}

} // namespace gynseg
