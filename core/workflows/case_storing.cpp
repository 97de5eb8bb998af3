#include "core/workflows/case_storing.h"

#include "core/study/assistance.h"
#include "core/study/audit.h"
#include "core/study/erasure.h"
#include "core/study/masks.h"

#include <algorithm>

namespace gynseg {
namespace {

bool hasImage(const Case& entry, const Series& series)
{
    return std::ranges::contains(entry.series, series.sourceChecksum, &Series::sourceChecksum);
}

/// Whether that changes the patient.
bool applySplit(Study& study, Patient patient, Split split)
{
    if (split == Split::None || split == patient.split)
        return false;
    if (patient.split != Split::None) {
        throw CaseRefused(Text::tr("patient %1 is in the %2 set already, and cannot also be in the "
                                   "%3 set. Give all their cases one split.")
                              .arg(patient.name, splitName(patient.split), splitName(split)));
    }
    patient.split = split;
    patient.splitGiven = true;
    storeSplit(study, patient);
    return true;
}

/// Whether the files now hold all that the case was made from, perhaps with more slices. An ADC
/// may have been a fit to fewer images.
bool supersedes(const LoadedCase& loaded, const Case& entry)
{
    return std::ranges::all_of(entry.series, [&](const Series& old) {
        return old.name == roleName(Role::Adc) ||
               std::ranges::any_of(loaded.series, [&](const Series& fresh) {
                   return fresh.sourceChecksum == old.sourceChecksum ||
                          (fresh.geometry.size[2] > old.geometry.size[2] &&
                           old.geometry.sharesVoxelsWith(fresh.geometry));
               });
    });
}

/// Adds the series that an earlier, incomplete import of the examination lacked. A better main
/// series takes over its name, unless masks lie on the old one.
bool completeCase(Study& study, Case& entry, const LoadedCase& loaded)
{
    const bool better = supersedes(loaded, entry);
    bool changed = false;
    for (Series series : loaded.series) {
        if (hasImage(entry, series))
            continue;
        QString spare = series.name;
        for (int number = 2; entry.find(spare); ++number)
            spare = series.name + ' ' + QString::number(number);
        if (spare != series.name) {
            if (better && series.isMain &&
                (series.name != entry.reference || changeReference(study, entry.id, series.name)))
                demoteSeries(study, entry.id, series.name, spare);
            else
                std::tie(series.name, series.isMain) = std::pair(spare, false);
        }
        addSeries(study, entry.id, series);
        if (series.name == roleName(Role::T2))
            changeReference(study, entry.id, series.name);
        entry = loadCase(study, entry.id);
        changed = true;
    }
    return changed;
}

} // namespace

QString ImportTarget::caseKey(const PlannedCase& planned, const LoadedCase& loaded) const
{
    // An image that nothing else describes is known by its content.
    return m_identity->keyFor("case", planned.caseSource.isEmpty() ? loaded.series.front().checksum
                                                                   : planned.caseSource);
}

QString ImportTarget::patientKey(const PlannedCase& planned, const LoadedCase& loaded) const
{
    const QString source =
        planned.patientSource.isEmpty() ? loaded.series.front().checksum : planned.patientSource;
    const QString key = m_identity->keyFor("patient", source);
    const QString born = planned.patientIdentifiers["PatientBirthDate"];
    const auto bornAlike = [&](const Identifiers& known) {
        return born.isEmpty() || born == known.value("PatientBirthDate", born);
    };
    const Identifiers known = m_identity->identifiersOf(key);
    // A patient may come once under a manifest's code and once under their record number. Two codes
    // are two patients, since anonymised files often share one number.
    const QString record = planned.patientIdentifiers["PatientID"];
    if (const QStringList others = m_holders.values(record);
        known.isEmpty() && others.size() == 1 &&
        (planned.patient.isEmpty() || others.front() == m_identity->keyFor("patient", record)) &&
        bornAlike(m_identity->identifiersOf(others.front())))
        return others.front();
    // Two hospitals may give one number to two people.
    return bornAlike(known) ? key : m_identity->keyFor("patient", source + '/' + born);
}

std::optional<Case> ImportTarget::knownCase(const PlannedCase& planned, const LoadedCase& loaded)
{
    const Id id = findCase(*m_study, caseKey(planned, loaded), planned.name);
    if (id == 0)
        return std::nullopt;
    Case entry = loadCase(*m_study, id);
    if (entry.standing == Standing::Binned)
        throw CaseRefused(
            Text::tr("case %1 is in the bin. Restore it, or empty the bin first.").arg(entry.name));
    const auto differs = [&](const Series& series) {
        return entry.find(series.name) && !hasImage(entry, series);
    };
    if (!planned.name.isEmpty() &&
        (!hasImage(entry, loaded.series.front()) || std::ranges::any_of(loaded.series, differs))) {
        throw CaseRefused(
            Text::tr("the study has a case %1 with other images. Give this one another name.")
                .arg(entry.name));
    }
    return entry;
}

void ImportTarget::storeImages(const PlannedCase& planned, LoadedCase& loaded)
{
    {
        const std::scoped_lock lock(m_opening);
        if (!m_identity) {
            m_study = Study::openOrCreate(m_folder);
            m_identity = std::make_unique<IdentityStore>(*m_study);
            m_holders = m_identity->holdersOfRecordNumbers(*m_study);
        }
    }
    const QString record = planned.patientIdentifiers["PatientID"];
    if (const QString key = patientKey(planned, loaded);
        hasWithdrawn(*m_study, key) ||
        (!record.isEmpty() && !m_holders.contains(record) &&
         hasWithdrawn(*m_study, m_identity->keyFor("patient", record))))
        throw CaseRefused(
            Text::tr("its patient has withdrawn from this study. Delete these files too."));
    const std::optional<Case> known = knownCase(planned, loaded);
    for (std::size_t i = 0; i < loaded.images.size(); ++i) {
        // An image that was blanked since its first import must not come back.
        const Series& series = loaded.series[i];
        if (!known || !hasImage(*known, series) || imageInUse(*m_study, series.checksum))
            m_study->images().add(series.checksum, loaded.images[i]);
    }
    loaded.images.clear();
}

std::vector<ImportTarget::Outcome> ImportTarget::commit(const std::vector<Ready>& cases)
{
    if (cases.empty())
        return {};
    m_study->images().sync();
    const auto recordIdentities = [&] {
        for (const auto& [planned, loaded] : cases) {
            Identifiers identifiers = loaded.origins;
            for (const auto& [name, value] : planned->caseIdentifiers.asKeyValueRange())
                identifiers[name] = name.startsWith("path") ? m_plan.shown(value) : value;
            m_identity->record(caseKey(*planned, loaded), identifiers);
            m_identity->record(patientKey(*planned, loaded), planned->patientIdentifiers);
        }
    };
    std::vector<Outcome> outcomes(cases.size());
    m_study->write([&] {
        // Identities go first: a spare one does no harm, a missing one cannot be recovered.
        m_identity->write(recordIdentities);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            try {
                m_study->write(
                    [&] { outcomes[i] = storeRows(*cases[i].planned, cases[i].loaded); });
            } catch (const CaseRefused& refusal) {
                outcomes[i].refusal = messageOf(refusal);
            }
        }
    });
    return outcomes;
}

ImportTarget::Outcome ImportTarget::storeRows(const PlannedCase& planned, const LoadedCase& loaded)
{
    Study& study = *m_study;
    const Patient patient = ensurePatient(study, patientKey(planned, loaded), planned.patient);
    const QString record = planned.patientIdentifiers["PatientID"];
    if (!record.isEmpty() && patient.sourceKey != patientKey(planned, loaded) &&
        m_identity->identifiersOf(patient.sourceKey).value("PatientID", record) != record)
        throw CaseRefused(
            Text::tr(
                "the study's patient %1 has another record number. Give this patient another code.")
                .arg(patient.name));
    const bool placed = applySplit(study, patient, planned.split);

    std::optional<Case> entry = knownCase(planned, loaded);
    bool changed = !entry;
    QJsonObject fields;
    if (!entry) {
        const Case added{.name = planned.name,
                         .modality = planned.modality,
                         .patientId = patient.id,
                         .patient = patient.name,
                         .reference = planned.reference,
                         .series = loaded.series,
                         .fields = loaded.fields,
                         .burnedInText = loaded.burnedInText,
                         .screen = loaded.screen};
        entry = loadCase(study, addCase(study, added, caseKey(planned, loaded)));
    } else if (entry->patientId != patient.id) {
        throw CaseRefused(
            Text::tr(
                "the study has case %1 under patient %2. Correct the patient, or rename the case.")
                .arg(entry->name, entry->patient));
    } else {
        changed = completeCase(study, *entry, loaded);
        if (changed && loaded.burnedInText == BurnedInText::Possible)
            setBurnedInText(study, entry->id, BurnedInText::Possible);
        for (const auto& [name, value] : planned.fields.asKeyValueRange()) {
            if (entry->fields[name] != value) {
                fields[name] = QJsonObject{{"before", setField(study, entry->id, name, value)},
                                           {"after", value}};
                changed = true;
            }
        }
    }

    if (loaded.groundTruth) {
        const Author author{Author::Kind::Import, currentUser()};
        if (!entry->grid().coincides(loaded.series.front().geometry)) {
            throw CaseRefused(
                Text::tr(
                    "the masks of case %1 lie on its %2. Use 'gynseg mask import' for this one.")
                    .arg(entry->name, entry->reference));
        }
        if (entry->groundTruth == 0) {
            const Id version = addVersion(study, entry->id, author, {*loaded.groundTruth});
            if (loaded.automatic)
                markAssisted(study, version);
            setGroundTruth(study, *entry, version);
            changed = true;
        } else if (!hasVersion(study, entry->id, *loaded.groundTruth)) {
            throw CaseRefused(
                Text::tr("case %1 has another ground truth, which is kept. Replace it "
                         "with 'gynseg mask import --approve'.")
                    .arg(entry->name));
        }
    }
    QJsonObject detail{{"case", entry->name}, {"fields", fields}};
    if (placed)
        detail["split"] = QJsonObject{{"before", ""}, {"after", splitName(planned.split)}};
    if (changed || placed)
        audit(study, "import case", detail);
    return {entry->id, changed, entry->name};
}

} // namespace gynseg
