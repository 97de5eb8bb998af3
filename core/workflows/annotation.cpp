#include "core/workflows/annotation.h"

#include "core/base/error.h"
#include "core/study/worklist.h"
#include "core/workflows/dicom_origin.h"
#include "core/workflows/reads.h"

namespace gynseg {

MaskTarget maskTargetOf(Study& study, const Case& entry)
{
    MaskTarget target{{entry.grid()},
                      Text::tr("the %1 of case %2").arg(entry.reference, entry.name)};
    for (const Series& series : entry.series) {
        target.grids << series.geometry;
        if (!series.transform.isIdentity())
            target.aligned.emplace_back(series.geometry, series.transform);
    }
    if (IdentityStore::readable(study)) {
        IdentityStore identity(study);
        const auto origin = originOf(study, identity, entry, *entry.find(entry.reference));
        // A mask may also come back from one of this study's own exports.
        if (origin && !origin->series.frameOfReference.isEmpty())
            target.framesOfReference = {origin->series.frameOfReference,
                                        pseudonymousSeries(study, entry, {}).frameOfReference};
    }
    return target;
}

QString structureNamed(const QStringList& known, const QString& name)
{
    constexpr int longest = 64; // of a DICOM segment's label
    const QString tidy = name.simplified();
    if (tidy.isEmpty() || tidy.size() > longest || tidy.contains('\\'))
        throw Error(
            Text::tr("a structure's name has 1 to %1 characters and no backslash. Choose another.")
                .arg(longest));
    if (tidy.compare("tumor", Qt::CaseInsensitive) == 0)
        return tumourStructure;
    return known.value(known.indexOf(tidy, 0, Qt::CaseInsensitive), tidy);
}

void renameStructure(Study& study, const QString& structure, const QString& name)
{
    study.write([&] {
        QStringList others = structuresOf(study, 0);
        const QString before = structureNamed(others, structure);
        if (before == tumourStructure)
            throw Error(Text::tr(
                "the tumour keeps its name, since models learn it. Add another structure."));
        if (!others.removeOne(before))
            throw Error(Text::tr("the study has no structure '%1'. It has %2.")
                            .arg(before, others.join(", ")));
        const QString after = structureNamed(others, name);
        if (others.contains(after))
            throw Error(Text::tr("the study has a structure '%1' already. Choose another name.")
                            .arg(after));
        setStructureName(study, before, after);
    });
}

void editDrawing(Study& study, const Read& read, const std::function<Gesture(const Drawing&)>& edit)
{
    study.write([&] {
        const Drawing drawing = loadDrawing(study, read.entry, read.reader, read.structure);
        const Gesture gesture = edit(drawing);
        // An empty first gesture says that there is nothing to outline.
        if (!gesture.empty() || gesture.assisted || gesture.kind != Gesture::Kind::Edit ||
            (!drawing.begun && !drawing.truth))
            appendGestures(study, drawing.read, {gesture});
    });
}

Gesture importGesture(const MaskHistory& history, const PlacedMask& placed)
{
    Gesture gesture = history.gestureTo({MaskDelta::whole(placed.mask, placed.mask.bounds())},
                                        GYNSEG_GESTURE("Import mask"));
    gesture.assisted = placed.automatic;
    return gesture;
}

void replaceDrawing(Study& study, const Read& read, const PlacedMask& placed)
{
    editDrawing(study, read,
                [&](const Drawing& drawing) { return importGesture(drawing.history, placed); });
}

PlacedMask readMaskOfCase(Study& study, const Case& entry, const QString& path,
                          const LabelChoice& labels)
{
    Decoder decoder;
    return readMask(decoder, path, labels, maskTargetOf(study, entry));
}

Gesture noTumourGesture(const MaskHistory& history)
{
    const Geometry& grid = history.mask().geometry;
    MaskState nothing;
    for (int frame = 0; grid.timeAxis && frame < grid.size[2]; ++frame)
        nothing.emptyFrames.insert(frame);
    return history.gestureTo(nothing, GYNSEG_GESTURE("No tumour visible"));
}

Gesture restoreGesture(const MaskHistory& history, Id version, const MaskState& state)
{
    Gesture gesture = history.gestureTo(state, GYNSEG_GESTURE("Restore version"));
    gesture.source = version;
    return gesture;
}

Gesture predictionGesture(const MaskHistory& history, Id version, const MaskState& state)
{
    Gesture gesture = restoreGesture(history, version, state);
    gesture.name = GYNSEG_GESTURE("Start from prediction");
    gesture.assisted = true;
    return gesture;
}

VersionInfo versionOf(Study& study, const Case& entry, Id version)
{
    for (const VersionInfo& one : versionsVisibleTo(study, entry.id, study.reader())) {
        if (one.id == version)
            return one;
    }
    throw Error(Text::tr("case %1 has no version %2. 'gynseg mask history' lists them.")
                    .arg(entry.name, QString::number(version)));
}

QString remarksOn(const VersionInfo& version)
{
    QStringList remarks;
    if (version.isGroundTruth)
        remarks << Text::tr("ground truth");
    if (version.round > 1)
        remarks << Text::tr("read %1").arg(version.round);
    if (version.round < 0 && !version.isPrediction())
        remarks << Text::tr("kept from a conflict");
    if (version.assisted && !version.isPrediction())
        remarks << Text::tr("began as a prediction");
    return remarks.join(", ");
}

void approveDrawing(Study& study, Id caseId, const QString& reader, const SeenMasks* seen,
                    int round)
{
    study.write([&] {
        const Case entry = loadCase(study, caseId);
        const int ownRound = round != 0 ? round : currentRound(study, caseId, reader);
        const std::optional<Assignment> assigned = openRead(study, caseId, reader, ownRound);
        bool any = false;
        for (const QString& structure : structuresOf(study, caseId)) {
            const bool looked = seen && seen->contains(structure);
            if (seen && !looked && !assigned)
                continue;
            const Drawing drawing = loadDrawing(study, entry, reader, structure, ownRound);
            const MaskState state = drawing.history.state();
            if (looked && seen->at(structure) != state)
                throw Error(Text::tr("case %1 was changed elsewhere while it was open. "
                                     "Double-click it in the list to open it again.")
                                .arg(entry.name));
            const bool tumour = structure == tumourStructure;
            if (!drawing.begun && !drawing.truth && drawing.read.startVersion == 0 &&
                !(seen && tumour))
                continue;
            any = true;
            // A colleague's newer ground truth of a structure that the reader left alone stays.
            if (!drawing.hasDraft && (drawing.truth == state || (!tumour && !assigned)))
                continue;
            if (!drawing.hasDraft && !assigned && drawing.truth &&
                std::ranges::any_of(assignmentsOf(study, caseId), [&](const Assignment& one) {
                    return one.settled && one.reader == reader;
                }))
                throw Error(
                    Text::tr("case %1 got another ground truth after your read, which is "
                             "kept. To change it, restore it from the versions and edit it.")
                        .arg(entry.name));
            if (!tumour && !assigned && !drawing.truth &&
                state == MaskState()) { // drawn, and undone again
                addVersion(study, drawing);
                continue;
            }
            if (tumour && entry.grid().timeAxis && state == MaskState())
                throw Error(Text::tr("no frame of case %1 is read. Outline one, or say that no "
                                     "tumour is visible.")
                                .arg(entry.name));
            const Id version = addVersion(study, drawing);
            if (!assigned)
                setGroundTruth(study, entry, version);
        }
        if (!any)
            throw Error(Text::tr("%1 has no mask of case %2 to approve. Draw or import one first.")
                            .arg(reader, entry.name));
        if (assigned)
            concludeRead(study, entry, *assigned);
        else if (groundTruthOf(study, caseId, tumourStructure) != 0)
            settleAssignments(study, caseId);
        clearMark(study, entry, reader, Mark::Kind::Skipped);
    });
}

} // namespace gynseg
