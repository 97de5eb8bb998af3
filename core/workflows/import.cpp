#include "core/workflows/import.h"

#include "core/base/parallel.h"
#include "core/protocol/stopwatch.h"
#include "core/workflows/annotation.h"
#include "core/workflows/case_storing.h"

#include <set>

namespace gynseg {
namespace {

constexpr auto planeSetting = "reference_plane";

/// Decodes cases on every core, and commits them in the plan's order so that pseudonyms follow it.
class Importer {
public:
    Importer(const QString& studyFolder, LabelChoice labels, ImportReport& report)
        : m_target(studyFolder), m_labels(std::move(labels)), m_report(report)
    {
    }

    void import(const std::vector<PlannedCase>& cases, const Progress& progress)
    {
        m_slots.assign(cases.size(), {});
        m_next = 0;
        parallelWith<Decoder>(cases.size(), progress, Text::tr("Importing"),
                              [&](Decoder& decoder, std::size_t i) {
                                  Slot slot = prepare(decoder, cases[i]);
                                  const std::scoped_lock lock(m_mutex);
                                  m_slots[i] = std::move(slot);
                                  if (m_sinceCommit.seconds() > 0.25)
                                      commitReady();
                              });
        commitReady();
    }

    /// A label image that no manifest names goes to the one case of this import that has its grid.
    void attachMasks(const std::vector<std::pair<QString, Volume>>& masks)
    {
        std::vector<Case> cases;
        for (const Id id : masks.empty() ? std::set<Id>() : m_caseIds)
            cases.push_back(loadCase(*study(), id));
        for (const auto& [path, image] : masks) {
            try {
                attachMask(path, maskOf(image, path, m_labels), cases);
            } catch (const Error& error) {
                m_report.skipped.push_back({path, messageOf(error)});
            }
        }
    }

    const std::shared_ptr<Study>& study() const { return m_target.study(); }

private:
    struct Slot {
        ImportTarget::Ready ready;
        QString fault;
    };

    Slot prepare(Decoder& decoder, const PlannedCase& planned)
    {
        Slot slot{{&planned}};
        try {
            slot.ready.loaded = loadPlannedCase(decoder, planned, m_labels);
        } catch (const Error& error) {
            slot.fault = messageOf(error);
            return slot;
        }
        try {
            m_target.storeImages(planned, slot.ready.loaded);
        } catch (const CaseRefused& refusal) {
            slot.fault = messageOf(refusal);
        }
        return slot;
    }

    void commitReady()
    {
        std::vector<ImportTarget::Ready> batch;
        for (; m_next < m_slots.size() && m_slots[m_next].ready.planned; ++m_next) {
            Slot& slot = m_slots[m_next];
            std::ranges::copy(slot.ready.loaded.skipped, std::back_inserter(m_report.skipped));
            if (slot.fault.isEmpty())
                batch.push_back(std::move(slot.ready));
            else
                m_report.skipped.push_back({slot.ready.planned->origin, slot.fault});
        }
        const std::vector<ImportTarget::Outcome> outcomes = m_target.commit(batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            if (outcomes[i].caseId == 0) {
                m_report.skipped.push_back({batch[i].planned->origin, outcomes[i].refusal});
                continue;
            }
            ++(outcomes[i].changed ? m_report.imported : m_report.duplicates);
            m_caseIds.insert(outcomes[i].caseId);
        }
        m_sinceCommit = {};
    }

    void attachMask(const QString& path, const Mask& mask, const std::vector<Case>& cases)
    {
        const auto fits = [&](const Case& entry) {
            return mask.geometry.calibrated &&
                   std::ranges::any_of(entry.series, [&](const Series& series) {
                       return series.geometry.coincides(mask.geometry);
                   });
        };
        if (std::ranges::count_if(cases, fits) != 1) {
            throw Error(Text::tr("it is a mask, and its position does not tell which case it "
                                 "belongs to. Name it in a manifest, or import it into its case."));
        }
        const Case& entry = *std::ranges::find_if(cases, fits);
        const Mask placed = placeMask(mask, path, entry.grid(), describeReference(entry));
        const Drawing drawing = loadDrawing(*study(), entry, currentUser());
        if ((drawing.begun || entry.groundTruth != 0) && drawing.history.mask() != placed) {
            throw Error(
                Text::tr("case %1 has another mask, which is kept. Import this one into the "
                         "case to replace it.")
                    .arg(entry.name));
        }
        replaceDrawing(*study(), entry, currentUser(), placed);
        m_report.notes.push_back(
            {path, Text::tr("it is now your mask of case %1, ready to approve.").arg(entry.name)});
    }

    ImportTarget m_target;
    LabelChoice m_labels;
    ImportReport& m_report;
    std::mutex m_mutex;
    std::vector<Slot> m_slots;
    std::size_t m_next = 0;
    Stopwatch m_sinceCommit;
    std::set<Id> m_caseIds;
};

/// Adds a case for each loose image, and returns those that are masks instead.
std::vector<std::pair<QString, Volume>> sortLooseImages(ImportPlan& plan, const Progress& progress)
{
    std::vector<std::optional<Volume>> labels(plan.looseImages.size());
    parallelWith<Decoder>(
        labels.size(), progress, Text::tr("Reading images"), [&](Decoder& decoder, std::size_t i) {
            try {
                if (Volume image = decoder.imageFile(plan.looseImages.at(qsizetype(i)));
                    looksLikeMask(image))
                    labels[i] = std::move(image);
            } catch (const Error&) { // reported when it is read as a case
                labels[i].reset();
            }
        });
    std::vector<std::pair<QString, Volume>> masks;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const QString path = plan.looseImages.at(qsizetype(i));
        if (auto& image = labels[i])
            masks.emplace_back(path, std::move(*image));
        else
            plan.cases.push_back(caseOfLooseImage(path));
    }
    return masks;
}

} // namespace

QString ImportReport::summary() const
{
    return Text::tr("Cases imported: %1; in the study already: %2; files or rows skipped: %3.")
        .arg(imported)
        .arg(duplicates)
        .arg(skipped.size());
}

ImportReport importPaths(const QString& studyFolder, const QStringList& paths,
                         const ImportOptions& options, const Progress& progress)
{
    std::optional<Plane> plane;
    if (Study::exists(studyFolder))
        plane = planeNamed(Study::open(studyFolder)->setting(planeSetting).toString());
    if (plane && options.plane.value_or(*plane) != plane) {
        throw Error(Text::tr("this study outlines %1 T2. Start another study for another plane.")
                        .arg(planeName(*plane)));
    }
    return runImport(studyFolder, planImport(paths, plane ? plane : options.plane, progress),
                     options.labels, progress);
}

ImportReport runImport(const QString& studyFolder, ImportPlan plan, const LabelChoice& labels,
                       const Progress& progress)
{
    const auto masks = sortLooseImages(plan, progress);
    ImportReport report{.skipped = std::move(plan.skipped), .notes = std::move(plan.notes)};
    Importer importer(studyFolder, labels, report);
    importer.import(plan.cases, progress);
    importer.attachMasks(masks);

    if (report.imported + report.duplicates == 0) {
        if (report.skipped.empty())
            throw Error(
                Text::tr("there are no files to import. Give a folder of images, or a manifest."));
        const Remark& first = report.skipped.front();
        throw Error(Text::tr("nothing was imported; '%1' (1 of %2 skipped): %3")
                        .arg(first.path, QString::number(report.skipped.size()), first.reason));
    }
    if (plan.plane)
        importer.study()->setSetting(planeSetting, planeName(*plan.plane));
    return report;
}

} // namespace gynseg
