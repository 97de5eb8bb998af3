#include "core/workflows/annotation.h"

#include "core/base/error.h"
#include "core/workflows/dicom_origin.h"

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

void replaceDrawing(Study& study, const Case& entry, const QString& reader, const Mask& mask)
{
    study.write([&] {
        const Drawing drawing = loadDrawing(study, entry, reader);
        const MaskDelta delta = MaskDelta::between(drawing.history.mask(), mask);
        if (!delta.empty() || (!drawing.begun && drawing.startVersion == 0))
            appendGestures(study, entry, reader, drawing.startVersion,
                           {{.name = "Import mask", .delta = delta}});
    });
}

void importMask(Study& study, const Case& entry, const QString& reader, const QString& path,
                const LabelChoice& labels)
{
    Decoder decoder;
    replaceDrawing(study, entry, reader,
                   readMask(decoder, path, labels, maskTargetOf(study, entry)).mask);
}

void approveDrawing(Study& study, Id caseId, const QString& reader, const Mask* seen)
{
    study.write([&] {
        const Case entry = loadCase(study, caseId);
        const Drawing drawing = loadDrawing(study, entry, reader);
        const Mask& mask = drawing.history.mask();
        if (seen && *seen != mask)
            throw Error(Text::tr("case %1 was changed elsewhere while it was open. Open it again.")
                            .arg(entry.name));
        if (!drawing.begun && entry.groundTruth != 0)
            return;
        if (!drawing.begun && !seen) {
            throw Error(Text::tr("%1 has no mask of case %2 to approve. Draw or import one first.")
                            .arg(reader, entry.name));
        }
        if (mask.geometry.timeAxis && mask.count() == 0)
            throw Error(Text::tr("a cine counts by its outlined frames, and case %1 has none. "
                                 "Outline one first.")
                            .arg(entry.name));
        const MaskDelta whole = MaskDelta::between(Mask(mask.geometry), mask);
        setGroundTruth(
            study, entry,
            addVersion(study, caseId, {Author::Kind::Reader, reader}, whole, drawing.startVersion));
    });
}

} // namespace gynseg
