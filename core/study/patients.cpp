#include "core/study/patients.h"

#include <QChar>
#include <array>

namespace gynseg {
namespace {

std::vector<Patient> patientsWhere(Study& study, const std::string& condition,
                                   const QVariantList& values)
{
    std::vector<Patient> patients;
    for (const auto& row : study.database().rows(
             "SELECT id, name, split, split_given, fold_order, source_key FROM patients WHERE " +
                 condition,
             values)) {
        patients.push_back({row[0].toLongLong(), row[1].toString(), splitNamed(row[2].toString()),
                            row[3].toBool(), row[4].toLongLong(), row[5].toString()});
    }
    return patients;
}

QString nextPseudonym(Database& database, Id first)
{
    for (Id number = first;; ++number) {
        const QString name = QString("P%1").arg(number, 4, 10, QChar('0'));
        if (!database.value("SELECT 1 FROM patients WHERE name = ?", {name}).isValid())
            return name;
    }
}

} // namespace

QString splitName(Split split)
{
    return std::array{"", "train", "validation", "test"}[static_cast<int>(split)];
}

Split splitNamed(const QString& name)
{
    for (const Split split : {Split::Train, Split::Validation, Split::Test}) {
        if (splitName(split) == name)
            return split;
    }
    return Split::None;
}

std::vector<Patient> listPatients(Study& study)
{
    return patientsWhere(study, "true ORDER BY id", {});
}

Patient ensurePatient(Study& study, const QString& sourceKey, const QString& name)
{
    const auto known = patientsWhere(
        study, "source_key = ?1 OR name = ?2 ORDER BY source_key = ?1 DESC", {sourceKey, name});
    if (!known.empty())
        return known.front();
    const Id id = nextId(study, "patients");
    Patient patient{.name = name.isEmpty() ? nextPseudonym(study.database(), id) : name,
                    .sourceKey = sourceKey};
    patient.id = study.database().insert(
        "INSERT INTO patients (id, uuid, name, source_key) VALUES (?, ?, ?, ?)",
        {id, newUuid(), patient.name, sourceKey});
    return patient;
}

void storeSplit(Study& study, const Patient& patient)
{
    study.database().run(
        "UPDATE patients SET split = ?, split_given = ?, fold_order = ? WHERE id = ?",
        {orNull(splitName(patient.split)), patient.splitGiven, orNull(patient.foldOrder),
         patient.id});
}

} // namespace gynseg
