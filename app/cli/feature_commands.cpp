#include "app/cli/commands.h"
#include "app/cli/score_output.h"
#include "core/radiomics/parameters.h"
#include "core/workflows/agreement_charts.h"
#include "core/workflows/feature_settings.h"
#include "core/workflows/sheets.h"

#include <QFileInfo>

namespace gynseg {
namespace {

constexpr const char* sourceHelp = "truth, model:NAME, reader:NAME or first-read:NAME";

/// Returns what gives the text of the parameters; that is empty if the user chose none.
std::function<QString()> parameterOptions(Command& command)
{
    auto& file = command.keep<QString>();
    auto& binWidth = command.keep<double>();
    auto& force2D = command.keep<bool>();
    command.option("--params", file,
                   "A PyRadiomics parameter file, or a preset: " +
                       featurePresets().join(", ").toStdString());
    command.option("--bin-width", binWidth, "Of the grey levels; PyRadiomics' default is 25", 1e-12,
                   1e12);
    command.option("--force-2d", force2D,
                   "Texture within slices, and 2-D shape for a single slice");
    return [&] {
        if (binWidth == 0 && !force2D)
            return file.isEmpty() ? QString() : readParameters(file);
        FeatureSettings settings =
            file.isEmpty() ? FeatureSettings() : parseParameters(readParameters(file));
        settings.force2D |= force2D;
        if (binWidth > 0)
            settings.setBinWidth(binWidth);
        return parameterText(settings);
    };
}

void addFeatures(CLI::App& app, Console& console)
{
    Command command(app, console, "features",
                    "Compute radiomics features of a masked image, a table of them, or a study");
    auto& path = command.keep<QString>();
    auto& mask = command.keep<QString>();
    auto& source = command.keep<QString>("truth");
    auto& sequence = command.keep<QString>();
    auto& labels = command.keep<LabelChoice>();
    command.option(
        "IMAGE", path,
        "An image file; or a table with the columns Image and Mask; or a study's folder");
    CLI::Option* maskOption =
        command.option("MASK", mask, "The region of an image file")->required(false);
    command.option("--masks", source, std::string("Of a study: ") + sourceHelp)
        ->excludes(maskOption);
    command.option("--sequence", sequence, "Of a study; by default the one that is drawn on")
        ->excludes(maskOption);
    command.labelOption(labels);
    const auto parameters = parameterOptions(command);
    const auto saveCsv = command.csvOption();
    command.runs([&, parameters, saveCsv] {
        const QString text = parameters();
        const FeatureSettings settings = text.isEmpty() ? FeatureSettings() : parseParameters(text);
        FeatureTable table;
        if (!mask.isEmpty()) {
            table = featuresOfFiles(path, mask, labels, settings);
        } else if (QFileInfo(path).isDir()) {
            const auto study = Study::open(path);
            table = featuresOfStudy(*study, MaskSource::named(*study, source), {sequence, text}, {},
                                    console.progress());
        } else {
            table = featuresOfBatch(path, labels, settings, console.progress());
        }
        saveCsv(sheetOf(table));
        if (mask.isEmpty())
            console.result(console.json ? toJson(table) : QJsonValue(),
                           console.json ? QString() : toText(table));
        else
            console.result(toJson(table.rows.front()), toText(table.rows.front().features));
        console.notes(table.notes);
    });
}

void addSettings(CLI::App& app, Console& console)
{
    Command command(app, console, "feature-settings",
                    "Show or change how a study's features are computed");
    auto& folder = command.study();
    const auto parameters = parameterOptions(command);
    auto& reset = command.keep<bool>();
    command.option("--reset", reset, "Go back to the papers' presets")
        ->excludes("--params", "--bin-width", "--force-2d");
    command.runs([&, parameters] {
        const auto study = Study::open(folder);
        if (const QString text = parameters(); reset || !text.isEmpty())
            saveParameters(*study, text);
        const QString stacks = parametersOf(*study, false);
        const QString frames = parametersOf(*study, true);
        console.result(
            QJsonObject{{"stacks", stacks}, {"frames", frames}},
            stacks == frames
                ? stacks.trimmed()
                : Text::tr("For stacks:\n%1\nFor frames:\n%2").arg(stacks, frames.trimmed()));
    });
}

struct Comparisons {
    QStringList models;
    QString box = "none";
    std::vector<std::string> between;
    QString robustness;
    double amount = 1;
    QString form = "2,1";
    QString sequence;

    void declare(Command& command)
    {
        CLI::Option* model = command.option(
            "--model", models, "Its masks against the ground truth; repeat it to compare models");
        command
            .option("--box", box,
                    "none: whole frames; truth: boxes from the ground truth; corners: two such "
                    "boxes against each other")
            ->check(CLI::IsMember({"none", "truth", "corners"}))
            ->needs(model);
        CLI::Option* pair = command.parser()
                                .add_option("--between", between,
                                            std::string("Two sources of masks: ") + sourceHelp)
                                ->expected(2)
                                ->excludes(model);
        CLI::Option* changed =
            command
                .option("--robustness", robustness,
                        "A source of masks, against itself grown, shrunk and shifted")
                ->excludes(model, pair);
        command.option("--amount", amount, "Of those changes, in mm or pixels", 0.01, 100.0)
            ->capture_default_str()
            ->needs(changed);
        command.option("--icc", form, "Shrout and Fleiss' form")
            ->check(
                CLI::IsMember(std::vector<std::string>(iccFormNames.begin(), iccFormNames.end())));
        command.option("--sequence", sequence,
                       "By default a model's first, or the one that is drawn on");
    }

    std::vector<AgreementOptions> in(Study& study, const QString& parameters) const
    {
        const auto named = [&](const std::string& text) {
            return MaskSource::named(study, QString::fromStdString(text));
        };
        const QMap<QString, PredictionKind> kinds{{"none", PredictionKind::WholeFrame},
                                                  {"truth", PredictionKind::TruthBox},
                                                  {"corners", PredictionKind::FirstCorner}};
        std::vector<AgreementOptions> all;
        for (const QString& model : models)
            all.push_back({sourcesFor(model, kinds[box])});
        if (!between.empty())
            all.push_back({{named(between[0]), named(between[1])}});
        if (!robustness.isEmpty())
            all.push_back({perturbed(MaskSource::named(study, robustness), amount)});
        for (AgreementOptions& options : all) {
            options.features = {sequence, parameters};
            options.form =
                static_cast<IccForm>(std::ranges::find(iccFormNames, form) - iccFormNames.begin());
        }
        return all;
    }
};

struct Outputs {
    QStringList charts;
    bool pearson = false;
    QString feature;
    QString stable;
    double leastIcc = 0.75;
    bool overwrite = false;

    static qsizetype kindOf(const QString& chart)
    {
        return QStringList(chartKindNames.begin(), chartKindNames.end())
            .indexOf(chart.section('=', 0, 0));
    }

    void declare(Command& command)
    {
        const std::string form =
            "KIND=FILE, where the file is .svg, .pdf, .png or .csv and the kind one of " +
            QStringList(chartKindNames.begin(), chartKindNames.end()).join(", ").toStdString();
        command.option("--chart", charts, "Save a chart: " + form)
            ->check([form](const std::string& text) {
                return text.find('=') != std::string::npos &&
                               kindOf(QString::fromStdString(text)) >= 0
                           ? std::string()
                           : "write " + form;
            });
        command.option("--pearson", pearson, "Chart Pearson's r in place of the ICC");
        command.option("--feature", feature,
                       "Of the scatter and Bland-Altman plots; by default the first");
        CLI::Option* file =
            command.option("--stable-features", stable,
                           "Save the features with a high ICC, for every case, as this CSV file");
        command.option("--min-icc", leastIcc, "What counts as high", -1.0, 1.0)
            ->capture_default_str()
            ->needs(file);
    }

    void requireNew() const
    {
        requireNewFile(stable, overwrite);
        for (const QString& chart : charts)
            requireNewFile(chart.section('=', 1), overwrite);
    }

    void save(Study& study, const std::vector<Agreement>& agreements,
              const Progress& progress) const
    {
        const std::size_t chosen =
            feature.isEmpty() ? 0 : featureNamed(agreements.front(), feature);
        for (const QString& chart : charts)
            saveChart(chartOf(agreements, {static_cast<ChartKind>(kindOf(chart)), pearson, chosen}),
                      chart.section('=', 1));
        if (!stable.isEmpty())
            writeCsv(stable, sheetOf(stableFeatures(study, agreements, leastIcc, progress)));
    }
};

void addAgreement(CLI::App& app, Console& console)
{
    Command command(app, console, "agreement", "Compare the features of two sources of masks");
    auto& folder = command.study();
    auto& comparisons = command.keep<Comparisons>();
    auto& outputs = command.keep<Outputs>();
    comparisons.declare(command);
    const auto parameters = parameterOptions(command);
    outputs.declare(command);
    const auto saveCsv = command.csvOption(&outputs.overwrite);
    command.runs([&, parameters, saveCsv] {
        if (comparisons.models.isEmpty() && comparisons.between.empty() &&
            comparisons.robustness.isEmpty())
            throw CLI::RequiredError("--model, --between or --robustness");
        outputs.requireNew();
        const auto study = Study::open(folder);
        const std::vector<Agreement> agreements =
            measureAgreements(*study, comparisons.in(*study, parameters()), console.progress());
        saveCsv(sheetOf(agreements));
        outputs.save(*study, agreements, console.progress());
        QJsonArray json;
        QStringList texts;
        for (const Agreement& agreement : agreements) {
            json << toJson(agreement);
            texts << toText(agreement);
        }
        console.result(json.size() == 1 ? json.first()
                                        : QJsonValue(QJsonObject{{"comparisons", json}}),
                       texts.join("\n\n"));
        console.notes(notesOf(agreements));
    });
}

} // namespace

void addFeatureCommands(CLI::App& app, Console& console)
{
    addAgreement(app, console);
    addFeatures(app, console);
    addSettings(app, console);
}

} // namespace gynseg
