#include "core/workflows/dicom_cases.h"

#include "core/workflows/clinical_columns.h"
#include "core/workflows/dicom_origin.h"
#include "core/workflows/named_series.h"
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
    QHash<QString, ScreenLayout> screens; ///< by file, where there is one
};

/// An examination is known by its UID, and an image without a position by its own.
QString caseSourceOf(const DicomIdentity& who, const QString& modality, const QString& uid)
{
    return who.recordNumber + '/' + modality + '/' + uid;
}

DicomMaskFile maskFileOf(const QString& path, const DicomHeader& header)
{
    const DicomIdentity& who = header.series.identity;
    DicomMaskFile file{path, {caseSourceOf(who, "US", header.referencedImage)}};
    for (const char* modality : {"MR", "CT", "PT"})
        file.caseSources << caseSourceOf(who, modality, who.studyUid);
    return file;
}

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
        if (!header->damaged && (series.modality == "SEG" || series.modality == "RTSTRUCT")) {
            plan.dicomMasks.push_back(maskFileOf(file.path, *header));
            continue;
        }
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
        if (!first.positioned || header->screen.burnedInText)
            group.screens[file.path] = header->screen;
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
        ScreenLayout screen = group.screens.value(path);
        screen.burnedInText = std::ranges::any_of(stack.slices, [&](const DicomSlice& slice) {
            return group.screens.value(slice.pixels.path).burnedInText;
        });
        volumes.push_back({.source = PlannedSeries::Source::Dicom,
                           .path = path,
                           .stack = std::move(stack),
                           .dicom = group.series,
                           .screen = screen});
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
                        .caseIdentifiers = {{"path", first.path}},
                        .modality = first.dicom.modality.isEmpty() ? "OT" : first.dicom.modality};
    noteDicomIdentity(planned, who);
    if (!first.dicom.scanner.isEmpty())
        planned.fields["scanner"] = first.dicom.scanner;
    return planned;
}

} // namespace

void planDicomCases(std::vector<ScannedFile> files, ImportPlan& plan)
{
    std::vector<PlannedCase> cases;
    QHash<QString, std::size_t> caseOf;
    for (SeriesFiles& next : groupBySeries(std::move(files), plan)) {
        const SeriesFiles group = std::move(next); // freed as soon as it is stacked
        if (group.slices.isEmpty())
            continue;
        try {
            for (PlannedSeries& volume : volumesOf(group)) {
                const DicomSlice& first = volume.stack.slices.front();
                const DicomIdentity& who = volume.dicom.identity;
                const QString examination =
                    who.studyUid.isEmpty() ? volume.dicom.uid : who.studyUid;
                const QString image = first.instanceUid.isEmpty() ? volume.path : first.instanceUid;
                const QString source = caseSourceOf(who, volume.dicom.modality,
                                                    first.positioned ? examination : image);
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
        plan.cases.push_back(std::move(planned));
    }
}

void addNamedDicomSeries(PlannedCase& planned, const PlannedSeries& named,
                         std::vector<ScannedFile> files, ImportPlan& plan)
{
    ImportPlan unused;
    std::vector<SeriesFiles> groups = groupBySeries(std::move(files), unused);
    std::erase_if(groups, [](const SeriesFiles& group) { return group.slices.isEmpty(); });
    if (groups.size() != 1)
        throw Error(Text::tr("'%1' holds %2 readable DICOM series. Give the path of one.")
                        .arg(named.path, QString::number(groups.size())));
    std::ranges::copy(unused.skipped, std::back_inserter(plan.skipped));
    const DicomIdentity& who = groups.front().series.identity;
    for (const PlannedSeries& other : planned.series) {
        const QString& record = other.dicom.identity.recordNumber;
        if (!record.isEmpty() && !who.recordNumber.isEmpty() && record != who.recordNumber)
            throw Error(
                Text::tr("its %1 and its %2 belong to different patients. Correct the row's paths.")
                    .arg(other.name, named.name));
    }
    const IdentifyingWords words({who.recordNumber, who.name, who.accession});
    if (!groups.front().slices.front().anonymised &&
        (words.occurIn(planned.name) || words.occurIn(planned.patient)))
        throw Error(Text::tr("its case or patient is a name or number from its DICOM files, which "
                             "exports would show. Use a study code."));
    for (const QString& field : planned.fields.keys()) {
        if (words.occurIn(planned.fields[field]))
            planned.caseIdentifiers["column " + field] = planned.fields.take(field);
    }
    try {
        addNamedSeries(planned, named.name, volumesOf(groups.front()));
    } catch (const Error& error) {
        throw Error(Text::tr("cannot read '%1': %2").arg(named.path, messageOf(error)));
    }
    if (named.name == planned.reference) {
        noteDicomIdentity(planned, groups.front().series.identity);
        planned.modality = groups.front().series.modality;
        if (planned.patientSource.isEmpty())
            planned.patientSource = groups.front().series.identity.recordNumber;
    }
}

} // namespace gynseg
