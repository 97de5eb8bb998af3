#include "app/cli/commands.h"
#include "core/workflows/import.h"
#include "core/workflows/import_table.h"
#include "core/workflows/inspect.h"

#include <algorithm>

namespace gynseg {
namespace {

QJsonObject report(Console& console, const std::vector<Remark>& skipped,
                   const std::vector<Remark>& notes)
{
    return {{"skipped", console.remarks(Text::tr("Skipped %1: %2"), skipped)},
            {"notes", console.remarks(Text::tr("Note on %1: %2"), notes)}};
}

void addInspect(CLI::App& app, Console& console)
{
    Command command(app, console, "inspect", "Show what an import would find; changes nothing");
    auto& path = command.keep<QString>();
    command.option("PATH", path, "A folder, file or manifest");
    command.runs([&] {
        const Inspection found = inspect(path, console.progress());
        QJsonArray series;
        QList<QStringList> table{
            {"modality", "role", "b", "size", "spacing", "description", "path"}};
        for (const FoundVolume& volume : found.volumes) {
            const Geometry& grid = volume.geometry;
            const std::vector<double>& means = volume.means;
            series.append(
                QJsonObject{{"path", volume.path},
                            {"description", volume.description},
                            {"flags", QJsonArray::fromStringList(volume.flags)},
                            {"modality", volume.modality},
                            {"role", roleName(volume.role)},
                            {"b_value", toJson(volume.bValue)},
                            {"size", toJson(toVec3(grid.size))},
                            {"spacing", grid.calibrated ? toJson(grid.spacing) : QJsonValue()},
                            {"origin", toJson(grid.origin)},
                            {"direction", QJsonArray{toJson(grid.axes[0]), toJson(grid.axes[1]),
                                                     toJson(grid.axes[2])}},
                            {"mean", means.size() == 3 ? toJson(Vec3{means[0], means[1], means[2]})
                                                       : QJsonValue(means[0])}});
            const QString spacing = QString::asprintf("%.3gx%.3gx%.3g mm", grid.spacing.x,
                                                      grid.spacing.y, grid.spacing.z);
            table.append({volume.modality, roleName(volume.role), formatNumber(volume.bValue, 0),
                          grid.sizeText(), grid.calibrated ? spacing : grid.unit(),
                          (QStringList{volume.description} + volume.flags).join(' ').trimmed(),
                          volume.path});
        }
        QJsonObject json = report(console, found.skipped, found.notes);
        json["series"] = series;
        json["masks"] = QJsonArray::fromStringList(found.masks);
        for (const QString& mask : found.masks)
            table.append({"", "mask", "", "", "", "", mask});
        console.result(json, formatTable(table));
        if (series.isEmpty() && found.masks.isEmpty())
            throw Error(
                Text::tr("no image in '%1' can be read. Give DICOM, NIfTI, NRRD, PNG or JPEG.")
                    .arg(path));
    });
}

/// Declares an import's options, and returns what runs it.
std::function<void(const ImportSource&)> importer(Command& command, Console& console,
                                                  const QString& folder)
{
    auto& options = command.keep<ImportOptions>();
    auto& plane = command.keep<QString>();
    auto& roles = command.keep<QStringList>();
    auto& leaveOut = command.keep<QStringList>();
    const auto endsInRole = [](const std::string& rule) -> std::string {
        const QString text = QString::fromStdString(rule);
        return text.contains('=') && roleNamed(text.section('=', -1))
                   ? ""
                   : "write DESCRIPTION=ROLE, with T2, DWI, ADC, T1C or other";
    };
    command.option("--plane", plane, "The T2 on which masks are drawn, for the whole study")
        ->check(CLI::IsMember({"sagittal", "coronal", "axial"}));
    command
        .option("--role", roles,
                "DESCRIPTION=ROLE corrects the series so described; * matches any text")
        ->check(endsInRole);
    command.option("--leave-out", leaveOut, "Ultrasound to skip")
        ->delimiter(',')
        ->check(CLI::IsMember({"doppler", "split-screen"}));
    command.labelOption(options.labels);
    return [&](const ImportSource& source) {
        options.plane = planeNamed(plane);
        options.leaveOutDoppler = leaveOut.contains("doppler");
        options.leaveOutSplitScreen = leaveOut.contains("split-screen");
        for (const QString& rule : roles)
            options.roles.emplace_back(rule.section('=', 0, -2),
                                       roleNamed(rule.section('=', -1)).value_or(Role::Other));
        const ImportReport result =
            runImport(folder, planImport(folder, source, options, console.progress()), options,
                      console.progress());
        if (result.readNothing()) {
            if (result.skipped.size() > 1)
                report(console, result.skipped, {});
            throw Error(result.summary());
        }
        QJsonObject json = report(console, result.skipped, result.notes);
        json["imported"] = result.imported;
        json["duplicates"] = result.duplicates;
        console.result(json, result.summary());
    };
}

void addImport(CLI::App& app, Console& console)
{
    Command command(app, console, "import",
                    "Import images and masks; makes the study if it is missing");
    auto& folder = command.study();
    auto& paths = command.keep<QStringList>();
    command.option("PATH", paths, "Folders, files, zip archives and manifests");
    const auto import = importer(command, console, folder);
    command.runs([&, import] { import({paths}); });
}

void addImportTable(CLI::App& app, Console& console)
{
    Command command(app, console, "import-table", "Add a table's columns as clinical fields");
    auto& folder = command.study();
    auto& path = command.keep<QString>();
    auto& key = command.keep<QString>();
    command.option("FILE", path, "CSV, TSV or xlsx");
    command.option("--key", key, "The column of case names, pseudonyms or record numbers");
    command.runs([&] {
        const TableReport result = importTable(*Study::open(folder), path, key);
        console.notes(result.notes);
        console.result(QJsonObject{{"matched", result.matched},
                                   {"unmatched", console.remarks(Text::tr("Unmatched %1: %2"),
                                                                 result.unmatched)},
                                   {"fields", QJsonArray::fromStringList(result.fields)},
                                   {"identifiers", QJsonArray::fromStringList(result.identifiers)}},
                       result.summary());
    });
}

PacsStudy& queryOptions(Command& command)
{
    auto& query = command.keep<PacsStudy>();
    command.option("--patient-id", query.recordNumber, "A record number; * matches any text");
    command.option("--patient-name", query.name, "Such as 'Doe^*'");
    command.option("--date", query.date, "YYYYMMDD, or FROM-TO");
    command.option("--accession", query.accession, "An accession number");
    command.option("--modality", query.modalities, "Such as MR or US");
    command.option("--study-uid", query.uid, "A study instance UID");
    return query;
}

void addFind(CLI::App& group, Console& console)
{
    Command command(group, console, "find", "List the examinations on a PACS that match");
    const PacsServer& server = command.serverOptions();
    const PacsStudy& query = queryOptions(command);
    command.runs([&] {
        QJsonArray studies;
        QList<QStringList> table{{"patient_id", "patient_name", "date", "accession", "modality",
                                  "description", "study_uid"}};
        for (const PacsStudy& study : findOnPacs(server, query)) {
            table << study.cells();
            QJsonObject json;
            for (qsizetype i = 0; i < table.front().size(); ++i)
                json[table.front()[i]] = table.back()[i];
            studies.append(json);
        }
        console.result(QJsonObject{{"studies", studies}}, formatTable(table));
    });
}

void addRetrieve(CLI::App& group, Console& console)
{
    Command command(group, console, "retrieve", "Import the examinations on a PACS that match");
    auto& folder = command.study();
    const PacsServer& server = command.serverOptions();
    const PacsStudy& query = queryOptions(command);
    const auto import = importer(command, console, folder);
    command.runs([&, import] {
        if (query.cells().join("").isEmpty())
            throw Error(Text::tr("without a query this would fetch the whole PACS. Give a record "
                                 "number, date or other key."));
        const QList<PacsStudy> studies = findOnPacs(server, query);
        if (studies.isEmpty())
            throw Error(Text::tr(
                "no examination on the PACS matches. Try the query with 'gynseg pacs find'."));
        // A server may ignore that key, and then answers with all that it has.
        if (query.cells().join("") == query.modalities &&
            std::ranges::contains(studies, QString(), &PacsStudy::modalities))
            throw Error(Text::tr(
                "this PACS does not search by modality. Give a record number or date too."));
        import({{}, server, studies});
    });
}

} // namespace

void addImportCommands(CLI::App& app, Console& console)
{
    addInspect(app, console);
    addImport(app, console);
    addImportTable(app, console);
    CLI::App& pacs = addGroup(app, "pacs", "Query, retrieve from and store on a PACS");
    addFind(pacs, console);
    addRetrieve(pacs, console);
}

} // namespace gynseg
