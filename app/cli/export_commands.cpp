#include "app/cli/commands.h"
#include "core/workflows/blanking.h"
#include "core/workflows/export.h"

namespace gynseg {
namespace {

ExportOptions& maskOptions(Command& command)
{
    auto& options = command.keep<ExportOptions>();
    command.option("--cases", options.cases,
                   "all, test, validation, train, or names with commas between");
    CLI::Option* model = command.option("--model", options.model,
                                        "This model's predictions, in place of the ground truth");
    command.option("--reader", options.reader, "This reader's masks, in place of the ground truth")
        ->excludes(model);
    command.option("--structure", options.structure, "Another structure than the tumour")
        ->excludes(model);
    return options;
}

void print(Console& console, const ExportReport& report)
{
    console.result(
        QJsonObject{{"exported", report.exported},
                    {"without_mask", report.withoutMask},
                    {"skipped", console.remarks(Text::tr("Skipped %1: %2"), report.skipped)}},
        report.summary());
}

void addExport(CLI::App& app, Console& console)
{
    Command command(app, console, "export", "Write masks with their images, without identifiers");
    auto& folder = command.study();
    auto& out = command.keep<QString>();
    ExportOptions& options = maskOptions(command);
    std::vector<std::string> formats;
    for (const QString& format : exportFormats())
        formats.push_back(format.toStdString());
    command.option("--format", options.format, "The masks' format")
        ->required()
        ->check(CLI::IsMember(formats));
    command.option("--out", out, "A new or empty folder")->required();
    command.option("--identified", options.identified,
                   "Restore names, record numbers, dates and UIDs; audited");
    command.option("--overwrite", options.overwrite, "Replace an earlier export in that folder");
    command.runs([&] {
        print(console, exportStudy(*Study::open(folder), out, options, console.progress()));
    });
}

void addStore(CLI::App& group, Console& console)
{
    Command command(group, console, "store", "Send masks as identified DICOM SEG; audited");
    auto& folder = command.study();
    const PacsServer& server = command.serverOptions();
    const ExportOptions& options = maskOptions(command);
    command.runs([&] {
        print(console, sendToPacs(*Study::open(folder), server, options, console.progress()));
    });
}

void addList(CLI::App& group, Console& console)
{
    Command command(group, console, "list", "List the scanners whose frames may show text");
    auto& folder = command.study();
    command.runs([&] {
        QJsonArray scanners;
        QList<QStringList> table{{"scanner", "unconfirmed", "confirmed"}};
        for (const auto& [name, unconfirmed, confirmed] :
             scannerGroups(listCases(*Study::open(folder), Standing::Binned))) {
            scanners.append(QJsonObject{{"scanner", name},
                                        {"unconfirmed", qint64(unconfirmed.size())},
                                        {"confirmed", qint64(confirmed.size())}});
            table.append(
                {name, QString::number(unconfirmed.size()), QString::number(confirmed.size())});
        }
        console.result(QJsonObject{{"scanners", scanners}}, formatTable(table));
    });
}

/// Declares a rule's options, and returns what reads them.
std::function<BlankingRule()> ruleOptions(Command& command)
{
    auto& keepSurround = command.keep<bool>();
    auto& rectangles = command.keep<QStringList>();
    command.option("--no-sector", keepSurround, "Do not blank around the detected scan sector");
    command.option("--rectangle", rectangles,
                   "Also blank X,Y,WIDTH,HEIGHT, in fractions of the frame");
    return [&] {
        BlankingRule rule{!keepSurround};
        for (const QString& text : rectangles) {
            const auto part = [&](int i) { return text.section(',', i, i).toDouble(); };
            rule.rectangles << QRectF(part(0), part(1), part(2), part(3));
            if (!QRectF(0, 0, 1.001, 1.001).contains(rule.rectangles.back()) ||
                !rule.rectangles.back().isValid())
                throw CLI::ValidationError(
                    "--rectangle", "give four fractions within the frame, such as 0,0,1,0.1");
        }
        return rule;
    };
}

void addPreview(CLI::App& group, Console& console)
{
    Command command(group, console, "preview",
                    "Save a PNG of one case's frame as a rule would leave it");
    auto& folder = command.study();
    auto& name = command.keep<QString>();
    auto& out = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("CASE", name, "The case's name");
    command.option("--out", out, "The PNG file")->required();
    command.option("--overwrite", overwrite, "Replace that file");
    const auto rule = ruleOptions(command);
    command.runs([&, rule] {
        requireNewFile(out, overwrite);
        const auto study = Study::open(folder);
        saveBlankingPreview(*study, caseNamed(*study, name), rule(), out);
        console.result(QJsonObject{{"file", out}}, out);
    });
}

void addConfirm(CLI::App& group, Console& console)
{
    Command command(group, console, "confirm",
                    "Blank a scanner's frames for good, and let them be exported");
    auto& folder = command.study();
    auto& scanner = command.keep<QString>();
    command.option("SCANNER", scanner, "As 'gynseg blanking list' names it");
    auto& again = command.keep<bool>();
    command.option("--again", again,
                   "Blank the rectangles in the frames that are confirmed already");
    const auto rule = ruleOptions(command);
    command.runs([&, rule] {
        const auto study = Study::open(folder);
        const BlankingReport report =
            again ? blankMore(*study, scanner, rule().rectangles, console.progress())
                  : confirmBlanking(*study, scanner, rule(), console.progress());
        if (!again && report.confirmed == 0 && report.withoutSector.isEmpty())
            console.notes({Text::tr(
                "no frame was waiting. To blank more in the confirmed ones, add --again.")});
        console.result(
            QJsonObject{{"confirmed", report.confirmed},
                        {"without_sector", QJsonArray::fromStringList(report.withoutSector)}},
            report.summary());
    });
}

} // namespace

void addExportCommands(CLI::App& app, Console& console)
{
    addExport(app, console);
    addStore(*app.get_subcommand("pacs"), console);
    CLI::App& blanking = addGroup(app, "blanking", "Remove burned-in text from ultrasound frames");
    addList(blanking, console);
    addPreview(blanking, console);
    addConfirm(blanking, console);
}

} // namespace gynseg
