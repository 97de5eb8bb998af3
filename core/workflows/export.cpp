#include "core/workflows/export.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/formats/csv_writer.h"
#include "core/image/frames.h"
#include "core/study/assignments.h"
#include "core/study/audit.h"
#include "core/study/stored_image.h"
#include "core/workflows/annotation.h"
#include "core/workflows/case_selection.h"
#include "core/workflows/dicom_origin.h"
#include "core/workflows/export_folder.h"
#include "core/workflows/export_writers.h"
#include "core/workflows/predict.h"
#include "core/workflows/training_plan.h"

#include <QDir>
#include <QFile>
#include <QJsonValue>
#include <QTemporaryDir>
#include <algorithm>

namespace gynseg {
namespace {

struct Row {
    const Case* entry = nullptr;
    QString name;
    WrittenFiles files;
};

class Exporter {
public:
    Exporter(Study& study, const ExportOptions& options, bool originalsOnly,
             const Progress& progress)
        : m_study(study), m_options(options), m_originalsOnly(originalsOnly),
          m_identity(options.identified ? std::make_unique<IdentityStore>(study) : nullptr)
    {
        if (!exportFormats().contains(options.format))
            throw Error(Text::tr("there is no format '%1'. Use one of %2.")
                            .arg(options.format, exportFormats().join(", ")));
        m_structure = structureNamed(structuresOf(study, 0), options.structure);
        if (!options.model.isEmpty() && m_structure == tumourStructure)
            m_predictions = latestVersions(study, modelNamed(study, options.model).author());
        chooseCases();
        if (!options.model.isEmpty())
            renewPredictions(modelNamed(study, options.model), progress);
    }

    ExportReport write(const QString& folder, const Progress& progress)
    {
        std::vector<QString> names;
        QSet<QString> taken;
        for (const Case& entry : m_cases) {
            QString name = safeFileName(entry.name);
            if (taken.contains(name.toCaseFolded()))
                name += '.' + QString::number(entry.id);
            taken << name.toCaseFolded();
            names.push_back(name);
        }
        std::vector<std::vector<Row>> written(m_cases.size());
        parallelWith<Decoder>(
            m_cases.size(), progress, Text::tr("Exporting"), [&](Decoder& decoder, std::size_t i) {
                for (const auto& [name, item] : itemsOf(m_cases[i], names[i]))
                    written[i].push_back(
                        {&m_cases[i], name, writeItem(decoder, folder, m_options.format, item)});
            });
        std::vector<Row> rows;
        for (const std::vector<Row>& some : written) {
            rows.append_range(some);
            ++(some.empty() ? m_report.withoutMask : m_report.exported);
        }
        for (const Row& row : rows)
            m_report.maskFiles << row.files.mask;
        writeCsv(folder + "/manifest.csv", manifestOf(rows));
        if (m_options.format == "nnunet")
            writeFile(folder + "/dataset.json", QJsonValue(datasetOf(rows)).toJson());
        return m_report;
    }

    void record(const QString& destination)
    {
        QStringList names;
        for (const Case& entry : m_cases)
            names << entry.name;
        m_study.write([&] {
            audit(m_study, m_options.identified ? "export identified" : "export",
                  {{"to", destination},
                   {"model", m_options.model},
                   {"reader", m_options.reader},
                   {"structure", m_structure},
                   {"cases", names.join(", ")}});
        });
    }

private:
    /// Those of cases that were aligned or blanked since.
    void renewPredictions(const Model& model, const Progress& progress)
    {
        auto current = predictionsOf(m_study, model, PredictionKind::WholeFrame);
        current.merge(predictionsOf(m_study, model, PredictionKind::DrawnBox));
        std::vector<Case> stale = m_cases;
        std::erase_if(stale, [&](const Case& entry) { return current.contains(entry.id); });
        if (stale.empty())
            return;
        predict(m_study, model, stale, {}, progress);
        m_predictions = latestVersions(m_study, model.author());
    }

    bool hasMask(const Case& entry)
    {
        if (!m_options.model.isEmpty())
            return m_predictions.contains(entry.id);
        if (m_options.reader.isEmpty())
            return groundTruthOf(m_study, entry.id, m_structure) != 0;
        if (!readersOf(m_study, entry.id).contains(m_options.reader))
            return false;
        return loadDrawing(m_study, entry, m_options.reader, m_structure).begun;
    }

    MaskState stateOf(const Case& entry)
    {
        if (!m_options.reader.isEmpty())
            return loadDrawing(m_study, entry, m_options.reader, m_structure).history.state();
        return loadState(m_study, m_options.model.isEmpty()
                                      ? groundTruthOf(m_study, entry.id, m_structure)
                                      : m_predictions.at(entry.id));
    }

    /// The images that an identified DICOM mask refers to, in place of exported ones.
    std::optional<DicomSource> originalOf(const Case& entry)
    {
        const bool dicom = m_options.format == "dicom-seg" || m_options.format == "rtstruct";
        return m_identity && dicom
                   ? originOf(m_study, *m_identity, entry, *entry.find(entry.reference))
                   : std::nullopt;
    }

    QString obstacleTo(const Case& entry)
    {
        if (m_blinded.contains(entry.id) && m_options.reader != m_study.reader())
            return Text::tr("you have a blinded read of it. Settle its reads first.");
        const bool original = originalOf(entry).has_value();
        if (m_originalsOnly && !original)
            return Text::tr("it did not come from DICOM, so a PACS has no images for its mask. "
                            "Export it to a folder.");
        if (entry.burnedInText == BurnedInText::Possible && !original)
            return Text::tr("it may show burned-in text. Confirm its scanner's blanking first "
                            "('gynseg blanking').");
        if (m_options.format == "rtstruct" &&
            pseudonymousSeries(m_study, entry, {}).modality == "US")
            return Text::tr(
                "it has no position in the patient, which contours need. Use dicom-seg.");
        if (std::ranges::any_of(m_channels, [&](const QString& name) { return !entry.find(name); }))
            return Text::tr("it lacks one of the data set's channels, %1. Export it apart.")
                .arg(m_channels.join(", "));
        return {};
    }

    void chooseCases()
    {
        m_cases = selectCases(m_study, m_options.cases);
        m_blinded = casesBlindedTo(m_study, m_study.reader());
        m_report.withoutMask = static_cast<int>(
            std::erase_if(m_cases, [&](const Case& entry) { return !hasMask(entry); }));
        if (m_cases.empty())
            throw Error(Text::tr(
                "none of these cases has such a mask. Approve, draw or predict some first."));
        if (m_options.format == "nnunet")
            m_channels = sequenceChoices(m_cases, false).front();
        std::erase_if(m_cases, [&](const Case& entry) {
            const QString obstacle = obstacleTo(entry);
            if (!obstacle.isEmpty())
                m_report.skipped.push_back({entry.name, obstacle});
            return !obstacle.isEmpty();
        });
        if (m_cases.empty()) {
            throw Error(Text::tr("nothing was exported; case %1 (1 of %2 skipped): %3")
                            .arg(m_report.skipped.front().path,
                                 QString::number(m_report.skipped.size()),
                                 m_report.skipped.front().reason));
        }
    }

    /// By the name that the manifest gives each.
    std::map<QString, ExportItem> itemsOf(const Case& entry, const QString& fileName)
    {
        const MaskState state = stateOf(entry);
        ExportItem whole{
            entry, fileName,         {}, state.maskOn(entry.grid()), !m_options.model.isEmpty(),
            {},    originalOf(entry)};
        QStringList sequences = m_channels.isEmpty()
                                    ? QStringList{entry.reference} + entry.mainSequences()
                                    : m_channels;
        sequences.removeDuplicates();
        for (const QString& name : whole.original ? QStringList() : sequences)
            whole.images.emplace_back(*entry.find(name), loadImage(m_study, *entry.find(name)));

        std::map<QString, ExportItem> items;
        const auto add = [&](const QString& suffix, ExportItem item) {
            item.name += suffix;
            item.structure = m_structure;
            for (const auto& [series, volume] : item.images) {
                item.dicomSeries.push_back(
                    pseudonymousSeries(m_study, entry, series.name + suffix));
                item.dicomSeries.back().number = static_cast<int>(item.dicomSeries.size());
            }
            items.emplace(entry.name + suffix, std::move(item));
        };
        if (!entry.grid().timeAxis) {
            add({}, std::move(whole));
            return items;
        }
        // A cine's other frames are unread, and must not pass for frames without tumour.
        for (const int frame : readSlices(whole.mask, state.emptyFrames)) {
            ExportItem item{
                entry, fileName,      {}, framesOf(whole.mask, {frame}), whole.automatic,
                {},    whole.original};
            for (const auto& [series, volume] : whole.images)
                item.images.emplace_back(series, framesOf(volume, {frame}));
            if (item.original)
                item.original->slices = item.original->slices.mid(frame, 1);
            add(QString::asprintf("-frame%04d", frame + 1), std::move(item));
        }
        return items;
    }

    Sheet manifestOf(const std::vector<Row>& rows)
    {
        QStringList header{"case", "patient", "split"};
        std::vector<QMap<QString, QString>> records;
        QStringList extras;
        for (const auto& [entry, name, files] : rows) {
            QMap<QString, QString> record = entry->fields;
            if (m_identity)
                record.insert(identifiersOf(m_study, *m_identity, *entry));
            extras << record.keys();
            record.insert(files.images);
            record.insert({{"case", name},
                           {"patient", entry->patient},
                           {"split", splitName(entry->split)},
                           {"mask", files.mask}});
            records.push_back(record);
            for (const Series& series : entry->series) {
                if (files.images.contains(series.name) && !header.contains(series.name))
                    header << series.name;
            }
        }
        header << "mask" << extras;
        header.removeDuplicates();
        Sheet sheet{QVariant(header).toList()};
        for (const auto& record : records) {
            QVariantList& cells = sheet.emplaceBack();
            for (const QString& heading : header)
                cells << record[heading];
        }
        return sheet;
    }

    QJsonObject datasetOf(const std::vector<Row>& rows) const
    {
        QJsonObject channels;
        for (const QString& name : m_channels)
            channels[QString::number(channels.size())] = name;
        const qint64 training = std::ranges::count_if(
            rows, [](const Row& row) { return row.entry->split != Split::Test; });
        return {{"channel_names", channels},
                {"labels", QJsonObject{{"background", 0}, {m_structure, 1}}},
                {"numTraining", training},
                {"file_ending", ".nii.gz"}};
    }

    Study& m_study;
    const ExportOptions& m_options;
    bool m_originalsOnly;
    std::unique_ptr<IdentityStore> m_identity;
    QString m_structure;
    std::map<Id, Id> m_predictions;
    std::vector<Case> m_cases;
    std::set<Id> m_blinded;
    QStringList m_channels; ///< of an nnU-Net data set
    ExportReport m_report;
};

} // namespace

const QStringList& exportFormats()
{
    static const QStringList formats{"nifti", "nrrd", "png", "dicom-seg", "rtstruct", "nnunet"};
    return formats;
}

QString ExportReport::summary() const
{
    return Text::tr("Cases exported: %1; without such a mask: %2; skipped: %3.")
        .arg(exported)
        .arg(withoutMask)
        .arg(skipped.size());
}

ExportReport exportStudy(Study& study, const QString& folder, const ExportOptions& options,
                         const Progress& progress)
{
    if (Study::exists(folder))
        throw Error(Text::tr("'%1' is a study. Export to another folder.").arg(folder));
    if (QFile::exists(folder) && !QDir(folder).isEmpty() && !options.overwrite)
        throw Error(
            Text::tr("'%1' is not empty. Choose a new folder, or overwrite it.").arg(folder));
    Exporter exporter(study, options, false, progress);
    makeFolder(folder);
    const auto partial = newTemporaryFolder(folder);
    const ExportReport report = exporter.write(partial->path(), progress);
    exporter.record(options.format);
    publishExport(partial->path(), folder);
    return report;
}

ExportReport sendToPacs(Study& study, const PacsServer& server, ExportOptions options,
                        const Progress& progress)
{
    options.format = "dicom-seg";
    options.identified = true;
    Exporter exporter(study, options, true, progress);
    const auto folder = newTemporaryFolder();
    const ExportReport report = exporter.write(folder->path(), progress);
    exporter.record("PACS " + server.calledTitle);
    QStringList files;
    for (const QString& file : report.maskFiles)
        files << folder->filePath(file);
    storeOnPacs(server, files, progress);
    return report;
}

} // namespace gynseg
