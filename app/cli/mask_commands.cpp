#include "app/cli/commands.h"
#include "core/workflows/annotation.h"

#include <QJsonArray>

namespace gynseg {
namespace {

struct Target {
    QString& folder;
    QString& caseName;
};

Target addTarget(Command& command)
{
    const Target target{command.study(), command.keep<QString>()};
    command.option("CASE", target.caseName, "The case's name");
    return target;
}

QString& addReader(Command& command)
{
    auto& reader = command.keep(currentUser());
    command.option("--reader", reader, "Whose mask it is");
    return reader;
}

void reportStatus(Console& console, Study& study, Id caseId)
{
    const Case entry = loadCase(study, caseId);
    console.result(QJsonObject{{"case", entry.name},
                               {"ground_truth", entry.groundTruth != 0},
                               {"draft", entry.hasDraft}},
                   entry.name + ": " + entry.maskStatus());
}

void addImport(CLI::App& group, Console& console)
{
    Command command(group, console, "import", "Make a mask file your mask of a case");
    const Target target = addTarget(command);
    auto& path = command.keep<QString>();
    auto& approve = command.keep<bool>();
    auto& labels = command.keep<LabelChoice>();
    command.option("FILE", path, "NIfTI, NRRD, a picture, DICOM SEG or RTSTRUCT");
    auto& reader = addReader(command);
    command.option("--approve", approve, "Also approve it as ground truth");
    command.labelOption(labels);
    command.runs([&, target] {
        const auto study = Study::open(target.folder);
        const Case entry = caseNamed(*study, target.caseName);
        importMask(*study, entry, reader, path, labels);
        if (approve)
            approveDrawing(*study, entry.id, reader);
        reportStatus(console, *study, entry.id);
    });
}

void addApprove(CLI::App& group, Console& console)
{
    Command command(group, console, "approve", "Make your mask of a case its ground truth");
    const Target target = addTarget(command);
    auto& reader = addReader(command);
    command.runs([&, target] {
        const auto study = Study::open(target.folder);
        const Id id = caseNamed(*study, target.caseName).id;
        approveDrawing(*study, id, reader);
        reportStatus(console, *study, id);
    });
}

void addHistory(CLI::App& group, Console& console)
{
    Command command(group, console, "history", "List the mask versions of a case");
    const Target target = addTarget(command);
    command.runs([&, target] {
        const auto study = Study::open(target.folder);
        const Case entry = caseNamed(*study, target.caseName);
        QJsonArray versions;
        QList<QStringList> table{{"version", "created", "kind", "author", "voxels", ""}};
        for (const VersionInfo& version : listVersions(*study, entry.id)) {
            const bool truth = version.id == entry.groundTruth;
            versions.append(
                QJsonObject{{"version", version.id},
                            {"parent", version.parent != 0 ? version.parent : QJsonValue()},
                            {"created", version.created},
                            {"kind", version.authorKind},
                            {"author", version.author},
                            {"voxels", version.voxels},
                            {"ground_truth", truth}});
            table.append({QString::number(version.id), version.created, version.authorKind,
                          version.author, QString::number(version.voxels),
                          truth ? Text::tr("ground truth") : ""});
        }
        console.result(QJsonObject{{"versions", versions}}, formatTable(table));
    });
}

} // namespace

void addMaskCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "mask", "Import, approve and trace a case's masks");
    addImport(group, console);
    addApprove(group, console);
    addHistory(group, console);
}

} // namespace gynseg
