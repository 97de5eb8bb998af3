#include "app/cli/commands.h"
#include "core/workflows/import.h"
#include "core/workflows/inspect.h"
#include "core/workflows/split.h"
#include "core/workflows/verify.h"

#include <QJsonArray>

namespace gynseg {
namespace {

/// Warns of each remark, and returns them as JSON.
QJsonArray report(Console& console, const QString& form, const std::vector<Remark>& remarks)
{
    QJsonArray list;
    for (const auto& [path, reason] : remarks) {
        console.warn(form.arg(path, reason));
        list.append(QJsonObject{{"path", path}, {"reason", reason}});
    }
    return list;
}

QJsonObject report(Console& console, const std::vector<Remark>& skipped,
                   const std::vector<Remark>& notes)
{
    return {{"skipped", report(console, Text::tr("Skipped %1: %2"), skipped)},
            {"notes", report(console, Text::tr("Note on %1: %2"), notes)}};
}

QJsonArray toJson(const Vec3& v)
{
    return {v.x, v.y, v.z};
}

void addInspect(CLI::App& app, Console& console)
{
    Command command(app, console, "inspect", "Show what an import would find; changes nothing");
    auto& path = command.keep<QString>();
    command.option("PATH", path, "A folder, file or manifest");
    command.runs([&] {
        const Inspection found = inspect(path, console.progress());
        QJsonArray series;
        QList<QStringList> table{{"modality", "role", "b", "size", "spacing", "path"}};
        for (const FoundVolume& volume : found.volumes) {
            const Geometry& grid = volume.geometry;
            const std::vector<double>& means = volume.means;
            series.append(
                QJsonObject{{"path", volume.path},
                            {"modality", volume.modality},
                            {"role", roleName(volume.role)},
                            {"b_value", gynseg::toJson(volume.bValue)},
                            {"size", toJson(toVec3(grid.size))},
                            {"spacing", grid.calibrated ? toJson(grid.spacing) : QJsonValue()},
                            {"origin", toJson(grid.origin)},
                            {"direction", QJsonArray{toJson(grid.axes[0]), toJson(grid.axes[1]),
                                                     toJson(grid.axes[2])}},
                            {"mean", means.size() == 3 ? toJson({means[0], means[1], means[2]})
                                                       : QJsonValue(means[0])}});
            const QString spacing = QString::asprintf("%.3gx%.3gx%.3g mm", grid.spacing.x,
                                                      grid.spacing.y, grid.spacing.z);
            table.append({volume.modality, roleName(volume.role), formatNumber(volume.bValue, 0),
                          grid.sizeText(), grid.calibrated ? spacing : grid.unit(), volume.path});
        }
        QJsonObject json = report(console, found.skipped, found.notes);
        json["series"] = series;
        console.result(json, formatTable(table));
        if (series.isEmpty())
            throw Error(
                Text::tr("no image in '%1' can be read. Give DICOM, NIfTI, NRRD, PNG or JPEG.")
                    .arg(path));
    });
}

void addImport(CLI::App& app, Console& console)
{
    Command command(app, console, "import",
                    "Import images and masks; makes the study if it is missing");
    auto& folder = command.study();
    auto& paths = command.keep<QStringList>();
    auto& plane = command.keep<QString>();
    auto& options = command.keep<ImportOptions>();
    command.option("PATH", paths, "Folders, files and manifests");
    command.option("--plane", plane, "The T2 on which masks are drawn, for the whole study")
        ->check(CLI::IsMember({"sagittal", "coronal", "axial"}));
    command.labelOption(options.labels);
    command.runs([&] {
        options.plane = planeNamed(plane);
        const ImportReport result = importPaths(folder, paths, options, console.progress());
        QJsonObject json = report(console, result.skipped, result.notes);
        json["imported"] = result.imported;
        json["duplicates"] = result.duplicates;
        console.result(json, result.summary());
    });
}

void addCases(CLI::App& app, Console& console)
{
    Command command(app, console, "cases", "List the study's cases");
    auto& folder = command.study();
    command.runs([&] {
        QJsonArray cases;
        QList<QStringList> table{{"case", "patient", "split", "mask", "sequences", "fields"}};
        for (const Case& entry : listCases(*Study::open(folder))) {
            QStringList sequences;
            for (const Series& series : entry.series)
                sequences << series.name;
            QJsonObject fields;
            QStringList fieldTexts;
            for (const auto& [name, value] : entry.fields.asKeyValueRange()) {
                fields[name] = value;
                fieldTexts << name + '=' + value;
            }
            cases.append(QJsonObject{
                {"case", entry.name},
                {"patient", entry.patient},
                {"split", entry.split == Split::None ? QJsonValue() : splitName(entry.split)},
                {"sequences", QJsonArray::fromStringList(sequences)},
                {"reference", entry.reference},
                {"ground_truth", entry.groundTruth != 0},
                {"fields", fields}});
            table.append({entry.name, entry.patient, splitName(entry.split), entry.maskStatus(),
                          sequences.join(", "), fieldTexts.join("; ")});
        }
        console.result(QJsonObject{{"cases", cases}}, formatTable(table));
    });
}

void addSplit(CLI::App& app, Console& console)
{
    Command command(app, console, "split",
                    "Split the patients into training, validation and test sets");
    auto& folder = command.study();
    auto& options = command.keep<SplitOptions>();
    command.option("--test", options.test, "Share of test patients", 0.0, 1.0)
        ->capture_default_str();
    command.option("--validation", options.validation, "Share of validation patients", 0.0, 1.0)
        ->capture_default_str();
    command.option("--folds", options.folds, "Folds that training uses by default", 1, 100)
        ->capture_default_str();
    command.option("--stratify", options.stratify, "A clinical field to spread evenly");
    command.seedOption(options.seed);
    command.option("--overwrite", options.overwrite,
                   "Draw an earlier split again; only before any training");
    command.runs([&] {
        const SplitCounts counts = splitPatients(*Study::open(folder), options);
        console.result(QJsonObject{{"train", counts.train},
                                   {"validation", counts.validation},
                                   {"test", counts.test},
                                   {"kept", counts.kept}},
                       counts.summary());
    });
}

void addVerify(CLI::App& app, Console& console)
{
    Command command(app, console, "verify",
                    "Check the database, the checksums and the audit chain");
    auto& folder = command.study();
    command.runs([&] {
        const QStringList faults = verifyStudy(*Study::open(folder), console.progress());
        console.result(QJsonObject{{"faults", QJsonArray::fromStringList(faults)}},
                       faults.isEmpty() ? Text::tr("The study is sound.") : faults.join('\n'));
        if (!faults.isEmpty())
            throw Error(Text::tr("the study has faults (%1). Restore it from a backup.")
                            .arg(faults.size()));
    });
}

} // namespace

void addCohortCommands(CLI::App& app, Console& console)
{
    addInspect(app, console);
    addImport(app, console);
    addCases(app, console);
    addSplit(app, console);
    addVerify(app, console);
}

} // namespace gynseg
