#include "core/workflows/import.h"

#include "core/base/parallel.h"
#include "core/protocol/stopwatch.h"
#include "core/workflows/blanking.h"
#include "core/workflows/case_storing.h"
#include "core/workflows/loose_masks.h"

namespace gynseg {
namespace {

constexpr auto planeSetting = "reference_plane";

/// Decodes cases on every core, and commits them in the plan's order so that pseudonyms follow it.
class Importer {
public:
    Importer(const QString& studyFolder, const ImportPlan& plan, const ImportOptions& options,
             ImportReport& report)
        : m_target(studyFolder, plan), m_plan(plan), m_options(options), m_report(report),
          m_slots(plan.cases.size())
    {
    }

    /// Returns the cases that the plan stands for.
    std::set<Id> run(const Progress& progress)
    {
        parallelWith<Decoder>(m_slots.size(), progress, Text::tr("Importing"),
                              [&](Decoder& decoder, std::size_t i) {
                                  Slot slot = prepare(decoder, m_plan.cases[i]);
                                  const std::scoped_lock lock(m_mutex);
                                  m_slots[i] = std::move(slot);
                                  if (m_sinceCommit.seconds() > 0.25)
                                      commitReady();
                              });
        commitReady();
        return m_caseIds;
    }

private:
    struct Slot {
        ImportTarget::Ready ready;
        std::exception_ptr fault;
    };

    Slot prepare(Decoder& decoder, const PlannedCase& planned)
    {
        Slot slot{{&planned}};
        try {
            slot.ready.loaded = loadPlannedCase(decoder, planned, m_options);
        } catch (const Error&) {
            return {{&planned}, std::current_exception()};
        }
        // Any other error here is the study's, such as a full disk, and ends the import.
        try {
            m_target.storeImages(planned, slot.ready.loaded);
        } catch (const CaseRefused&) {
            return {{&planned}, std::current_exception()};
        }
        return slot;
    }

    void commitReady()
    {
        std::vector<ImportTarget::Ready> batch;
        for (; m_next < m_slots.size() && m_slots[m_next].ready.planned; ++m_next) {
            Slot& slot = m_slots[m_next];
            try {
                if (slot.fault)
                    std::rethrow_exception(slot.fault);
                std::ranges::copy(slot.ready.loaded.skipped, std::back_inserter(m_report.skipped));
                batch.push_back(std::move(slot.ready));
            } catch (const Error& error) {
                m_report.skip(slot.ready.planned->origin, error);
            }
        }
        const std::vector<ImportTarget::Outcome> outcomes = m_target.commit(batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const PlannedCase& planned = *batch[i].planned;
            if (outcomes[i].caseId == 0) {
                m_report.skipped.push_back({planned.origin, outcomes[i].refusal});
                continue;
            }
            ++(outcomes[i].changed ? m_report.imported : m_report.duplicates);
            m_caseIds.insert(outcomes[i].caseId);
            for (const QString& doubt : doubtsAbout(planned, m_plan.plane))
                m_report.notes.push_back({Text::tr("case %1").arg(outcomes[i].name), doubt});
        }
        m_sinceCommit = {};
    }

    ImportTarget m_target;
    const ImportPlan& m_plan;
    const ImportOptions& m_options;
    ImportReport& m_report;
    std::mutex m_mutex;
    std::vector<Slot> m_slots;
    std::size_t m_next = 0;
    Stopwatch m_sinceCommit;
    std::set<Id> m_caseIds;
};

} // namespace

void ImportReport::skip(const QString& path, const Error& error)
{
    skipped.push_back({path, messageOf(error)});
    if (const auto* ambiguous = dynamic_cast<const AmbiguousLabels*>(&error)) {
        labelChoices << ambiguous->choices;
        labelChoices.removeDuplicates();
    }
}

QString ImportReport::summary() const
{
    if (readNothing() && skipped.empty())
        return Text::tr("there are no files to import. Give a folder of images, or a manifest.");
    if (readNothing()) {
        return Text::tr("nothing was imported; '%1' (1 of %2 skipped): %3")
            .arg(skipped.front().path, QString::number(skipped.size()), skipped.front().reason);
    }
    return Text::tr("Cases imported: %1; in the study already: %2; files or rows skipped: %3.")
        .arg(imported)
        .arg(duplicates)
        .arg(skipped.size());
}

ImportPlan planImport(const QString& studyFolder, const ImportSource& source,
                      const ImportOptions& options, const Progress& progress)
{
    ImportPlan plan;
    if (Study::exists(studyFolder))
        plan.plane = planeNamed(Study::open(studyFolder)->setting(planeSetting).toString());
    plan.planeSettled = plan.plane.has_value();
    if (!plan.plane)
        plan.plane = options.plane;
    else if (options.plane && options.plane != plan.plane)
        throw Error(Text::tr("this study outlines %1 T2. Start another study for another plane.")
                        .arg(planeName(*plan.plane)));

    QStringList paths = source.paths;
    if (!source.studies.isEmpty()) {
        paths << plan.newScratchFolder("PACS " + source.server.calledTitle);
        if (const int unsent =
                retrieveFromPacs(source.server, source.studies, paths.back(), progress))
            plan.skipped.push_back(
                {paths.back(), Text::tr("objects that the PACS could not send, such as those that "
                                        "are no MR, CT or ultrasound: %1.")
                                   .arg(unsent)});
    }
    planPaths(plan, paths, progress);
    for (const auto& [pattern, role] : options.roles) {
        if (!assignRole(plan, pattern, role))
            throw Error(
                Text::tr("no series has a description like '%1'. 'gynseg inspect' lists them.")
                    .arg(pattern));
    }
    return plan;
}

ImportReport runImport(const QString& studyFolder, const ImportPlan& plan,
                       const ImportOptions& options, const Progress& progress)
{
    ImportReport report{.skipped = plan.skipped, .notes = plan.notes};
    const std::set<Id> cases = Importer(studyFolder, plan, options, report).run(progress);
    if (Study::exists(studyFolder)) {
        const auto study = Study::open(studyFolder);
        if (plan.plane && !cases.empty())
            study->setSetting(planeSetting, planeName(*plan.plane));
        if (!plan.labelImages.isEmpty() || !plan.dicomMasks.empty())
            attachLooseMasks(*study, plan, cases, options.labels, report, progress);
        applyConfirmedBlanking(*study, progress);
    } else {
        QStringList masks = plan.labelImages;
        for (const DicomMaskFile& file : plan.dicomMasks)
            masks << file.path;
        for (const QString& path : masks)
            report.skipped.push_back(
                {path, Text::tr("it is a mask without its image. Import the images too.")});
    }
    for (std::vector<Remark>* remarks : {&report.skipped, &report.notes}) {
        for (Remark& remark : *remarks)
            remark = {plan.shown(remark.path), plan.shown(remark.reason)};
    }
    return report;
}

} // namespace gynseg
