#include "core/workflows/report.h"

#include "core/base/files.h"
#include "core/formats/table.h"
#include "core/workflows/agreement.h"
#include "core/workflows/agreement_charts.h"
#include "core/workflows/arm_scores.h"
#include "core/workflows/characteristics.h"
#include "core/workflows/comparison_tables.h"
#include "core/workflows/demo.h"
#include "core/workflows/experiment.h"
#include "core/workflows/reader_tables.h"
#include "core/workflows/report_figures.h"
#include "core/workflows/report_methods.h"
#include "core/workflows/result_tables.h"
#include "core/workflows/subgroups.h"

#include <QDate>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

namespace gynseg {

namespace {

/// The models that are compared with each other, on cases of one modality.
struct Section {
    QString modality;
    Experiment experiment;
};

QString modalityOf(const Model& model, const std::vector<Case>& cases)
{
    const auto found = std::ranges::find_if(
        cases, [&](const Case& entry) { return entry.find(model.sequences().front()); });
    return found == cases.end() ? QString() : found->modality;
}

std::vector<Section> sectionsOf(Study& study, const ReportOptions& options,
                                const std::vector<Model>& models, const std::vector<Case>& cases)
{
    QStringList names = options.models;
    for (const Model& model : options.models.isEmpty() && options.experiments.isEmpty()
                                  ? models
                                  : std::vector<Model>()) {
        if (!model.takesPrompts())
            names << model.name;
    }
    names.removeDuplicates();
    std::map<QString, QStringList> byModality;
    for (const QString& name : names)
        byModality[modalityOf(modelNamed(study, name), cases)] << name;
    std::vector<Section> sections;
    sections.reserve(byModality.size() + options.experiments.size());
    for (const auto& [modality, alike] : byModality)
        sections.push_back({modality, experimentOf(study, alike)});
    for (const QString& name : options.experiments) {
        const Experiment experiment = experimentNamed(study, name);
        const auto first =
            std::ranges::find_first_of(models, experiment.arms, {}, &Model::uuid,
                                       [](const Experiment::Arm& arm) { return arm.job.uuid; });
        if (first == models.end())
            throw Error(
                Text::tr("experiment '%1' has no model yet. Wait for its training.").arg(name));
        sections.push_back({modalityOf(*first, cases), experiment});
    }
    if (sections.empty())
        throw Error(Text::tr("the study has no model to report on. Train one first."));
    std::ranges::stable_sort(sections, {}, &Section::modality);
    return sections;
}

class Writer {
public:
    Writer(Study& study, const ReportOptions& options, const Progress& progress)
        : m_study(study), m_options(options), m_progress(progress)
    {
    }

    void addCohort(const QString& modality, std::vector<Case> cases)
    {
        std::erase_if(cases, [&](const Case& entry) { return entry.modality != modality; });
        add(Document::Heading{Text::tr("%1 cohort").arg(modality)});
        add(flowOf(cases));
        std::erase_if(cases, [](const Case& entry) {
            return entry.standing != Standing::Included || entry.groundTruth == 0;
        });
        add(Document::Paragraph{cohortMethods(m_study, cases)});
        addTable(characteristicsOf(cases, chosenAmong(fieldNamesOf(cases))).tables.front());
        addTable(readerAgreement(m_study, cases, m_progress));
    }

    void addModels(const Section& section, const std::vector<Model>& models)
    {
        const Experiment& experiment = section.experiment;
        const QString subject = experiment.name.isEmpty() ? section.modality : experiment.name;
        QStringList notes;
        const std::vector<ArmScores> all =
            scoreArms(m_study, experiment, models, notes, m_progress);
        const ResultTables results = compareScores(m_study, all, m_progress);
        std::vector<ArmScores> whole = all;
        std::erase_if(whole, [](const ArmScores& scores) {
            return scores.kind != PredictionKind::WholeFrame;
        });
        const std::vector<Agreement> agreements = agreementsOf(all, false, notes);

        add(Document::Heading{Text::tr("%1: methods").arg(subject)});
        for (const ArmScores& scores : whole)
            add(Document::Paragraph{modelMethods(m_study, *scores.model)});
        add(Document::Paragraph{analysisMethods(all, agreements)});

        add(Document::Heading{Text::tr("%1: training").arg(subject)});
        for (const ResultTable& table : results.tables) {
            if (table.key == "losses")
                addTable(table);
        }
        for (const ArmScores& scores : whole) {
            if (const std::optional<Figure> curves = learningCurvesOf(m_study, *scores.model))
                add(*curves);
        }

        add(Document::Heading{Text::tr("%1: test cases").arg(subject)});
        for (const ResultTable& table : results.tables) {
            if (table.key != "losses")
                addTable(table);
        }
        addNotes(notes + results.notes);
        add(boxPlotOf(all));
        for (const ArmScores& scores : whole)
            addCases(scores);

        if (!agreements.empty())
            add(Document::Heading{Text::tr("%1: radiomics agreement").arg(subject)});
        addAgreements(agreements, true);
        addAgreements(agreementsOf(all, true, notes), false);
        addSources(subject, all);
    }

    Document document;

private:
    template <typename Block>
    void add(Block block)
    {
        document.blocks.emplace_back(std::move(block));
    }

    void addTable(const ResultTable& table)
    {
        if (table.text.size() > 1)
            add(Document::Table{table.title, table.text});
    }

    void addNotes(QStringList notes)
    {
        notes.removeDuplicates();
        for (const QString& note : notes)
            add(Document::Paragraph{Text::tr("Note: %1").arg(note), true});
    }

    QStringList chosenAmong(const QStringList& known) const
    {
        QStringList fields = m_options.fields;
        fields.removeIf([&](const QString& field) { return !known.contains(field); });
        return fields;
    }

    void addCases(const ArmScores& scores)
    {
        if (const auto examples = examplesOf(m_study, scores))
            add(*examples);
        else
            addNotes({Text::tr("no cases of %1 are pictured. Frames are shown once their blanking "
                               "is confirmed, and never during your own blinded read.")
                          .arg(scores.arm->label())});
        const QStringList known = subgroupFields(scores.cases);
        Document::Table table{
            Text::tr("Dice of %1 by subgroup (%2)").arg(scores.arm->label(), labelOf(scores.kind))};
        for (const QString& field :
             m_options.fields.isEmpty() ? known : known.first(1) + chosenAmong(known)) {
            const QList<QStringList> rows = subgroupsOf(scores.cases, field, {}).table.text;
            if (rows.size() < 3 || (rows.size() > 13 && m_options.fields.isEmpty()))
                continue;
            if (table.rows.isEmpty())
                table.rows << QStringList{Text::tr("Subgroup")} + rows.front().mid(1);
            table.rows << rows.front().first(1) + QStringList(rows.front().size() - 1, {});
            for (const QStringList& row : rows.mid(1))
                table.rows << QStringList{"    " + row.front()} + row.mid(1);
        }
        if (!table.rows.isEmpty())
            add(table);
    }

    /// Of the ground truth against each model or, for `corners`, of its two corner runs.
    std::vector<Agreement> agreementsOf(const std::vector<ArmScores>& all, bool corners,
                                        QStringList& notes)
    {
        std::vector<AgreementOptions> comparisons;
        for (const ArmScores& scores : all) {
            if (!corners || scores.kind == PredictionKind::TruthBox)
                comparisons.push_back({sourcesFor(
                    scores.model->name, corners ? PredictionKind::FirstCorner : scores.kind)});
        }
        try {
            return comparisons.empty() ? std::vector<Agreement>()
                                       : measureAgreements(m_study, comparisons, m_progress);
        } catch (const Error& error) { // too few cases are no reason to withhold the rest
            notes << Text::tr("radiomics agreement is left out: %1").arg(messageOf(error));
            return {};
        }
    }

    void addAgreements(const std::vector<Agreement>& agreements, bool withPearson)
    {
        if (agreements.empty())
            return;
        const bool one = agreements.size() == 1;
        add(chartOf(agreements, {ChartKind::Groups}).figure);
        for (const ChartKind kind :
             {ChartKind::Forest, one ? ChartKind::Bars : ChartKind::HeatMap}) {
            add(chartOf(agreements, {kind}).figure);
            if (withPearson)
                add(chartOf(agreements, {kind, true}).figure);
        }
        addNotes(notesOf(agreements));
        QString settings = agreements.front().options.features.parameters;
        add(Document::Paragraph{
            Text::tr("Settings: %1").arg(settings.remove(QRegularExpression("#.*")).simplified()),
            true});
    }

    void addSources(const QString& subject, const std::vector<ArmScores>& all)
    {
        add(Document::Heading{Text::tr("%1: sources").arg(subject)});
        Document::Table table{
            Text::tr(
                "'gynseg results' leads from each result to its recipe, split and mask versions"),
            {{Text::tr("Model"), Text::tr("Input"), Text::tr("Identifier"), Text::tr("Seed"),
              Text::tr("Result")}}};
        for (const ArmScores& scores : all)
            table.rows.append({scores.model->name, labelOf(scores.kind), scores.model->uuid,
                               scores.model->card["seed"].toString(),
                               QString::number(scores.result)});
        add(table);
    }

    Study& m_study;
    const ReportOptions& m_options;
    const Progress& m_progress;
};

Document reportOf(Study& study, const ReportOptions& options, const Progress& progress)
{
    const std::vector<Model> models = listModels(study);
    const std::vector<Case> cases = listCases(study, Standing::Excluded);
    requireFields(cases, options.fields);
    Writer writer(study, options, progress);
    std::optional<QString> modality;
    for (const Section& section : sectionsOf(study, options, models, cases)) {
        if (std::exchange(modality, section.modality) != section.modality)
            writer.addCohort(section.modality, cases);
        writer.addModels(section, models);
    }
    Document& document = writer.document;
    document.title =
        options.title.isEmpty() ? Text::tr("Tumour segmentation study") : options.title;
    document.subtitle = Text::tr("Made by gynseg %1 on %2. For research only.")
                            .arg(GYNSEG_VERSION, QDate::currentDate().toString(Qt::ISODate));
    if (isSynthetic(study))
        document.subtitle += ' ' + Text::tr("Note: %1").arg(syntheticNote());
    return std::move(document);
}

} // namespace

void saveReport(Study& study, const ReportOptions& options, const QString& path,
                const Progress& progress)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "pdf" && ending != "html" && ending != "htm")
        throw Error(
            Text::tr("cannot save a report as '%1'. End its name with .html or .pdf.").arg(path));
    const Document document = reportOf(study, options, progress);
    writeFile(path, ending == "pdf" ? encodePdf(document) : encodeHtml(document));
}

} // namespace gynseg
