#include "core/workflows/dicom_cases.h"

#include "core/image/resample.h"
#include "core/workflows/series_roles.h"

#include <QFileInfo>
#include <set>

namespace gynseg {
namespace {

struct SeriesFiles {
    DicomSeries series;
    QList<DicomSlice> slices;
    QStringList paths;
    QString damagedFile;
    std::set<QString> staleFiles;
};

/// In the order of their first files.
std::vector<SeriesFiles> groupBySeries(std::vector<ScannedFile> files, ImportPlan& plan)
{
    std::vector<SeriesFiles> groups;
    QHash<QString, std::size_t> groupOf;
    QHash<QString, QString> firstCopy;
    for (ScannedFile& file : files) {
        const auto skip = [&](const QString& reason) {
            plan.skipped.push_back({file.path, reason});
        };
        const std::optional<DicomHeader> header = std::exchange(file.header, std::nullopt);
        if (!header) {
            skip(file.fault.isEmpty() ? Text::tr("it is not an image that gynseg reads. Give "
                                                 "DICOM, NIfTI, NRRD, PNG or JPEG.")
                                      : file.fault);
            continue;
        }
        const DicomSeries& series = header->series;
        const QString key = series.identity.recordNumber + '/' + series.identity.studyUid + '/' +
                            (series.uid.isEmpty() ? file.path : series.uid);
        if (!groupOf.contains(key)) {
            groupOf[key] = groups.size();
            groups.push_back({series});
        }
        SeriesFiles& group = groups[groupOf[key]];
        if (header->damaged) {
            skip(Text::tr("it is cut short or damaged. Copy or export it again."));
            group.damagedFile = file.path;
            continue;
        }
        if (header->slices.isEmpty()) {
            skip(Text::tr("it is DICOM without an image, so there is nothing to import."));
            continue;
        }
        // Some anonymisers give all files one UID, so a copy also has the same place in the series.
        const DicomSlice& first = header->slices.front();
        const QString instance = key + '/' + first.instanceUid +
                                 pack(first.geometry.origin, first.instanceNumber).toHex();
        if (!first.instanceUid.isEmpty() && firstCopy.contains(instance)) {
            skip(Text::tr("it is a copy of '%1', which is used instead.").arg(firstCopy[instance]));
            continue;
        }
        firstCopy[instance] = file.path;
        if (group.paths.isEmpty())
            group.series = series;
        group.slices << header->slices;
        group.paths << file.path;
        if (header->staleCalibration)
            group.staleFiles.insert(file.path);
    }
    return groups;
}

std::vector<PlannedSeries> volumesOf(const SeriesFiles& group)
{
    // The lost slice may be the first or last, which leaves no gap to notice.
    if (!group.damagedFile.isEmpty() && group.slices.front().positioned) {
        throw Error(Text::tr("its file '%1' is damaged. Copy or export the series again.")
                        .arg(group.damagedFile));
    }
    std::vector<PlannedSeries> volumes;
    for (DicomStack& stack : stackSlices(group.slices)) {
        const QString path = stack.slices.front().pixels.path;
        volumes.push_back({.source = PlannedSeries::Source::Dicom,
                           .path = path,
                           .stack = std::move(stack),
                           .dicom = group.series,
                           .staleCalibration = group.staleFiles.contains(path)});
    }
    proposeRoles(volumes);
    return volumes;
}

PlannedCase newCase(const PlannedSeries& first, const QString& source)
{
    const DicomIdentity& who = first.dicom.identity;
    QString patient = who.recordNumber;
    if (patient.isEmpty())
        patient = who.name.isEmpty() ? source : who.name + '/' + who.birthDate;
    const bool positioned = first.stack.slices.front().positioned;
    PlannedCase planned{.origin = positioned ? QFileInfo(first.path).path() : first.path,
                        .caseSource = source,
                        .patientSource = patient,
                        .caseIdentifiers = {{"StudyInstanceUID", who.studyUid},
                                            {"StudyDate", who.studyDate},
                                            {"StudyTime", who.studyTime},
                                            {"AccessionNumber", who.accession},
                                            {"path", first.path}},
                        .patientIdentifiers = {{"PatientID", who.recordNumber},
                                               {"IssuerOfPatientID", who.issuer},
                                               {"PatientName", who.name},
                                               {"PatientBirthDate", who.birthDate},
                                               {"PatientSex", who.sex}},
                        .modality = first.dicom.modality.isEmpty() ? "OT" : first.dicom.modality};
    if (!first.dicom.scanner.isEmpty())
        planned.fields["scanner"] = first.dicom.scanner;
    return planned;
}

void noteDoubts(const PlannedCase& planned, ImportPlan& plan)
{
    const PlannedSeries& reference =
        *std::ranges::find(planned.series, planned.reference, &PlannedSeries::name);
    const Geometry& grid = reference.stack.geometry;
    const auto note = [&](const QString& text) { plan.notes.push_back({planned.origin, text}); };
    if (reference.staleCalibration)
        note(Text::tr(
            "it was resized after it was calibrated, so its lengths are given in pixels."));
    if (reference.role == Role::T2 && plan.plane && grid.plane() != plan.plane) {
        note(Text::tr("it has no %1 T2, so its masks will lie on the %2 one.")
                 .arg(planeName(*plan.plane), planeName(grid.plane())));
    }
    for (const PlannedSeries& series : planned.series) {
        if (!series.isMain || &series == &reference)
            continue;
        if (series.dicom.frameOfReference != reference.dicom.frameOfReference) {
            note(Text::tr(
                     "its %1 has another frame of reference than its %2. Check that they line up.")
                     .arg(series.name, reference.name));
        } else if (coverage(series.stack.geometry, grid) == 0) {
            note(Text::tr("its %1 does not overlap its %2. Check that it is the right series.")
                     .arg(series.name, reference.name));
        }
    }
}

} // namespace

void planDicomCases(std::vector<ScannedFile> files, ImportPlan& plan)
{
    std::vector<PlannedCase> cases;
    QHash<QString, std::size_t> caseOf;
    for (const SeriesFiles& group : groupBySeries(std::move(files), plan)) {
        if (group.slices.isEmpty())
            continue;
        try {
            for (PlannedSeries& volume : volumesOf(group)) {
                const DicomSlice& first = volume.stack.slices.front();
                const DicomIdentity& who = volume.dicom.identity;
                const QString examination =
                    who.studyUid.isEmpty() ? volume.dicom.uid : who.studyUid;
                const QString image = first.instanceUid.isEmpty() ? volume.path : first.instanceUid;
                const QString source = who.recordNumber + '/' + volume.dicom.modality + '/' +
                                       (first.positioned ? examination : image);
                if (!caseOf.contains(source)) {
                    caseOf[source] = cases.size();
                    cases.push_back(newCase(volume, source));
                }
                cases[caseOf[source]].series.push_back(std::move(volume));
            }
        } catch (const Error& error) {
            plan.skipped.push_back({QFileInfo(group.paths.front()).path(),
                                    Text::tr("series %1 (%2 files) is left out, because %3")
                                        .arg(group.series.number)
                                        .arg(group.paths.size())
                                        .arg(messageOf(error))});
        }
    }

    if (!plan.plane)
        plan.plane = proposePlane(cases);
    for (PlannedCase& planned : cases) {
        arrangeSeries(planned, plan.plane);
        noteDoubts(planned, plan);
        plan.cases.push_back(std::move(planned));
    }
}

} // namespace gynseg
