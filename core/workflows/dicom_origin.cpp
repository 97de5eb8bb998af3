#include "core/workflows/dicom_origin.h"

#include <QJsonArray>

namespace gynseg {
namespace {

struct Field {
    const char* name;
    QString DicomIdentity::* member;
    bool ofPatient;
};

constexpr auto fields = std::to_array<Field>({
    {"PatientID", &DicomIdentity::recordNumber, true},
    {"IssuerOfPatientID", &DicomIdentity::issuer, true},
    {"PatientName", &DicomIdentity::name, true},
    {"PatientBirthDate", &DicomIdentity::birthDate, true},
    {"PatientSex", &DicomIdentity::sex, true},
    {"StudyInstanceUID", &DicomIdentity::studyUid, false},
    {"StudyDate", &DicomIdentity::studyDate, false},
    {"StudyTime", &DicomIdentity::studyTime, false},
    {"AccessionNumber", &DicomIdentity::accession, false},
});

constexpr QLatin1StringView seriesPrefix("series ");

} // namespace

void noteDicomIdentity(PlannedCase& planned, const DicomIdentity& who)
{
    // The case keeps the patient's fields too, since a name can change between examinations.
    for (const Field& field : fields) {
        planned.caseIdentifiers[field.name] = who.*field.member;
        if (field.ofPatient)
            planned.patientIdentifiers[field.name] = who.*field.member;
    }
}

Identifiers seriesOrigin(const PlannedSeries& planned, const QString& sourceChecksum)
{
    if (planned.stack.slices.isEmpty())
        return {};
    const bool multiFrame = std::ranges::any_of(
        planned.stack.slices, [](const DicomSlice& slice) { return slice.pixels.frame > 0; });
    QJsonArray slices;
    for (const DicomSlice& slice : planned.stack.slices)
        slices.append(QJsonArray{slice.instanceUid, multiFrame ? slice.pixels.frame + 1 : 0});
    const bool positioned = planned.stack.slices.front().positioned;
    return {
        {seriesPrefix + sourceChecksum,
         toJsonText({{"uid", planned.dicom.uid},
                     {"class", planned.dicom.sopClass},
                     {"frameOfReference", positioned ? planned.dicom.frameOfReference : QString()},
                     {"slices", slices}})}};
}

std::optional<DicomSource> originOf(Study& study, IdentityStore& identity, const Case& entry,
                                    const Series& series)
{
    const Identifiers known = identity.identifiersOf(keysOf(study, entry.id).source);
    const QJsonObject json = fromJsonText(known[seriesPrefix + series.sourceChecksum]);
    if (json.isEmpty())
        return std::nullopt;
    DicomSource source{{.uid = json["uid"].toString(),
                        .frameOfReference = json["frameOfReference"].toString(),
                        .sopClass = json["class"].toString()}};
    for (const Field& field : fields)
        source.series.identity.*field.member = known[field.name];
    for (const QJsonValue slice : json["slices"].toArray())
        source.slices.append({slice[0].toString(), slice[1].toInt()});
    return source;
}

Identifiers identifiersOf(Study& study, IdentityStore& identity, const Case& entry)
{
    const CaseKeys keys = keysOf(study, entry.id);
    Identifiers all = identity.identifiersOf(keys.patient);
    all.insert(identity.identifiersOf(keys.source));
    all.removeIf([](const Identifiers::iterator& item) {
        return item.key().startsWith(seriesPrefix) || item.key().startsWith("path");
    });
    return all;
}

DicomSeries pseudonymousSeries(Study& study, const Case& entry, const QString& name)
{
    const QByteArray seed = keysOf(study, entry.id).uuid.toUtf8();
    const QString patient = QString(entry.patient).replace('\\', '_').left(64);
    const bool frame = entry.modality == "US" || !entry.grid().calibrated || entry.grid().timeAxis;
    return {.identity = {.recordNumber = patient,
                         .name = patient + '^',
                         .studyUid = uidFrom(seed),
                         .removed = true},
            .uid = uidFrom(seed + "series" + name.toUtf8()),
            .frameOfReference = uidFrom(seed + "frame"),
            .modality = frame                    ? "US"
                        : entry.modality == "CT" ? "CT"
                                                 : "MR",
            .description = name};
}

} // namespace gynseg
