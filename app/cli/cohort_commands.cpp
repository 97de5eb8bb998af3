#include "app/cli/commands.h"
#include "core/image/resample.h"
#include "core/workflows/alignment.h"
#include "core/workflows/sheets.h"
#include "core/workflows/split.h"
#include "core/workflows/verify.h"

#include <QJsonArray>

namespace gynseg {
namespace {

void addCases(CLI::App& app, Console& console)
{
    Command command(app, console, "cases", "List the study's cases");
    auto& folder = command.study();
    const auto saveCsv = command.csvOption();
    command.runs([&, saveCsv] {
        const std::vector<Case> all = listCases(*Study::open(folder), Standing::Excluded);
        saveCsv(sheetOf(all));
        QJsonArray cases;
        QList<QStringList> table{{"case", "patient", "split", "mask", "sequences", "fields"}};
        for (const Case& entry : all) {
            QStringList sequences;
            QJsonObject covered;
            for (const Series& series : entry.series) {
                sequences << series.name;
                if (series.isMain && series.name != entry.reference)
                    covered[series.name] = coverage(series.placed(), entry.grid());
            }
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
                {"coverage", covered},
                {"unit", entry.grid().unit()},
                {"ground_truth", entry.groundTruth != 0},
                {"excluded", entry.standing == Standing::Excluded},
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

void addAlign(CLI::App& app, Console& console)
{
    Command command(app, console, "align",
                    "Register a case's DWI and ADC to its reference series, or nudge them");
    auto& folder = command.study();
    auto& name = command.keep<QString>();
    auto& shift = command.keep<std::array<double, 3>>();
    auto& turn = command.keep<std::array<double, 3>>();
    auto& reset = command.keep<bool>();
    command.option("CASE", name, "The case's name");
    CLI::Option* shifted = command.option("--shift", shift, "Nudge by L,P,S in mm");
    CLI::Option* turned = command.option("--turn", turn, "Nudge about L,P,S in degrees");
    command.option("--reset", reset, "Put them back where the scanner had them")
        ->excludes(shifted, turned);
    command.runs([&, shifted, turned] {
        const auto study = Study::open(folder);
        const Id id = caseNamed(*study, name).id;
        RigidTransform result;
        if (reset)
            result = resetDiffusion(*study, id);
        else if (*shifted || *turned)
            result = nudgeDiffusion(*study, id, {shift[0], shift[1], shift[2]},
                                    {turn[0], turn[1], turn[2]});
        else
            result = registerDiffusion(*study, id, console.progress());
        console.result(
            QJsonObject{{"shift", toJson(result.shift)}, {"degrees", toJson(result.degrees)}},
            describeAlignment(result));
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
    addAlign(app, console);
    addCases(app, console);
    addSplit(app, console);
    addVerify(app, console);
}

} // namespace gynseg
