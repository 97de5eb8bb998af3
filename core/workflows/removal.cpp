#include "core/workflows/removal.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/audit.h"
#include "core/study/cases.h"
#include "core/study/erasure.h"
#include "core/study/identity.h"
#include "core/study/job_records.h"
#include "core/study/models.h"
#include "core/study/snapshots.h"
#include "core/workflows/case_selection.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QSet>
#include <algorithm>

namespace gynseg {

namespace {

std::vector<Case> binnedCases(Study& study)
{
    std::vector<Case> cases = listCases(study, Standing::Binned);
    std::erase_if(cases, [](const Case& entry) { return entry.standing != Standing::Binned; });
    return cases;
}

void requireIdentities(const Study& study)
{
    if (const QFileInfo file(study.folder() + "/identity.sqlite");
        file.exists() && !file.isWritable())
        throw Error(
            Text::tr("you may not change '%1'. Ask its owner to do this.").arg(file.filePath()));
}

/// Call it inside a transaction, before the cases go. Returns the numbers of the jobs.
QStringList stopJobsWith(Study& study, const std::vector<Case>& cases)
{
    const std::vector<Id> ids = idsOf(cases);
    QStringList stopped;
    for (const Job& job : listJobs(study)) {
        const JobFolder folder = folderOf(study, job);
        if (!exists(folder.tensors()))
            continue;
        bool involved = false;
        for (const QJsonValue mask : job.request["masks"].toArray())
            involved |= std::ranges::binary_search(ids, caseOfVersion(study, mask[0].toInteger()));
        for (const QJsonValue id : job.request["cases"].toArray())
            involved |= std::ranges::binary_search(ids, id.toInteger());
        if (!involved)
            continue;
        folder.requestCancel();
        if (setJobState(study, job.id, JobState::Cancelled))
            stopped << QString::number(job.id);
        if (!QDir(folder.tensors()).removeRecursively() && exists(folder.tensors()))
            throw Error(Text::tr("cannot remove '%1'. Check its permissions, and try again.")
                            .arg(fromPath(folder.tensors())));
    }
    return stopped;
}

/// A patient who came under a manifest's code must not return under their record number.
void barRecordNumber(Study& study, const Patient& patient)
{
    if (!IdentityStore::readable(study))
        return;
    IdentityStore identity(study);
    const QString record = identity.identifiersOf(patient.sourceKey).value("PatientID");
    if (identity.holdersOfRecordNumbers(study).count(record) == 1)
        adoptWithdrawal(study, identity.keyFor("patient", record));
}

/// Those that a program was killed while it filled them.
void removeOrphanedJobFolders(Study& study)
{
    QSet<QString> known;
    for (const Job& job : listJobs(study))
        known << job.uuid;
    for (const QFileInfo& entry :
         QDir(study.folder() + "/jobs").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!known.contains(entry.fileName()))
            QDir(entry.filePath()).removeRecursively();
    }
}

} // namespace

ResultTable binTable(Study& study)
{
    Sheet sheet{{"name", "kind"}};
    for (const Case& entry : binnedCases(study))
        sheet.append({entry.name, "case"});
    for (const Model& model : listModels(study, true))
        sheet.append({model.name, "model"});
    return plainTable("bin", Text::tr("In the bin"), {Text::tr("Name"), Text::tr("Kind")}, sheet);
}

void restoreFromBin(Study& study, const QStringList& caseNames, const QStringList& modelNames)
{
    study.write([&] {
        std::vector<Id> ids;
        for (const QString& name : caseNames) {
            const Case entry = caseNamed(study, name);
            if (entry.standing != Standing::Binned)
                throw Error(Text::tr("case %1 is not in the bin. 'gynseg bin list' lists what is.")
                                .arg(name));
            ids.push_back(entry.id);
        }
        setStanding(study, ids, Standing::Included);
        for (const QString& name : modelNames)
            restoreModel(study, name);
    });
}

int emptyBin(Study& study)
{
    int count = 0;
    study.write([&] {
        const std::vector<Case> cases = binnedCases(study);
        if (!cases.empty())
            requireIdentities(study);
        stopJobsWith(study, cases);
        QStringList names;
        for (const Case& entry : cases)
            names << entry.name;
        eraseCases(study, cases);
        QStringList models;
        for (const Model& model : listModels(study, true)) {
            eraseModel(study, model);
            models << model.name;
        }
        count = static_cast<int>(names.size() + models.size());
        if (!names.isEmpty())
            redactAudit(study, {names.begin(), names.end()}, {});
        if (count > 0)
            audit(study, "empty bin", {{"count", names.size()}, {"models", models.join(", ")}});
    });
    finishErasure(study);
    return count;
}

QString Withdrawal::summary() const
{
    const QString done = Text::tr("The patient is withdrawn, with %1 cases.").arg(cases);
    return models.isEmpty()
               ? done
               : done + ' ' +
                     Text::tr("These models had learned from the patient, and are marked: %1.")
                         .arg(models.join(", "));
}

Withdrawal withdrawPatient(Study& study, const QString& patient)
{
    requireIdentities(study);
    Withdrawal withdrawal;
    study.write([&] {
        const std::vector<Patient> patients = listPatients(study);
        const auto found = std::ranges::find(patients, patient, &Patient::name);
        if (found == patients.end())
            throw Error(
                Text::tr("the study has no patient '%1'. 'gynseg cases' lists each case's patient.")
                    .arg(patient));
        std::vector<Case> cases = listCases(study, Standing::Binned);
        std::erase_if(cases, [&](const Case& entry) { return entry.patientId != found->id; });
        if (const QStringList stopped = stopJobsWith(study, cases); !stopped.isEmpty())
            withdrawal.notes << Text::tr("jobs cancelled because they held these images: %1.")
                                    .arg(stopped.join(", "));
        removeOrphanedJobFolders(study);

        barRecordNumber(study, *found);
        withdrawal.models = noteWithdrawal(study, found->id);
        QSet<QString> names{patient};
        for (const Case& entry : cases)
            names << entry.name;
        eraseCases(study, cases);
        withdrawal.cases = static_cast<int>(cases.size());
        redactAudit(study, names, {});
        audit(study, "withdraw patient",
              {{"count", withdrawal.cases}, {"models", withdrawal.models.join(", ")}});
    });
    finishErasure(study);
    withdrawal.notes << Text::tr("backups, exports and packets outside the study's folder still "
                                 "hold the patient. Make them again, and delete the old ones.");
    return withdrawal;
}

void keepUp(Study& study)
{
    if (!QFileInfo(study.folder()).isWritable())
        return;
    finishErasure(study);
    takeSnapshotIfDue(study);
}

} // namespace gynseg
