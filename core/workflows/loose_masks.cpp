#include "core/workflows/loose_masks.h"

#include "core/study/storage_fault.h"
#include "core/workflows/annotation.h"

#include <algorithm>

namespace gynseg {
namespace {

Id caseWithGrid(const Geometry& grid, const std::vector<Case>& cases)
{
    const auto fits = [&](const Case& entry) {
        return grid.calibrated && std::ranges::any_of(entry.series, [&](const Series& series) {
                   return series.geometry.coincides(grid);
               });
    };
    if (std::ranges::count_if(cases, fits) != 1) {
        throw Error(
            Text::tr("it is a mask, and its position does not tell which case it belongs to. "
                     "Name it in a manifest, or import it into its case."));
    }
    return std::ranges::find_if(cases, fits)->id;
}

/// Returns what to tell the user, or nothing if the case had this mask already.
QString attach(Study& study, const Case& entry, const PlacedMask& placed, bool alone)
{
    const Mask& mask = placed.mask;
    const MaskDelta whole = MaskDelta::between(Mask(mask.geometry), mask);
    const Drawing drawing = loadDrawing(study, entry, study.reader());
    if (hasVersion(study, entry.id, whole) || (drawing.begun && drawing.history.mask() == mask))
        return {};
    if (drawing.begun || entry.groundTruth != 0)
        throw Error(Text::tr("case %1 has another mask, which is kept. Import this one into the "
                             "case to replace it.")
                        .arg(entry.name));
    if (!alone || placed.automatic) {
        replaceDrawing(study, {entry, study.reader()}, placed);
        return Text::tr("it is now your mask of case %1, ready to approve.").arg(entry.name);
    }
    study.write([&] {
        setGroundTruth(study, entry,
                       addVersion(study, entry.id, {Author::Kind::Import, currentUser()}, {whole}));
    });
    return Text::tr("it is now the ground truth of case %1.").arg(entry.name);
}

} // namespace

void attachLooseMasks(Study& study, const ImportPlan& plan, const std::set<Id>& imported,
                      const LabelChoice& labels, ImportReport& report, const Progress& progress)
{
    Decoder decoder;
    const auto total = static_cast<double>(plan.dicomMasks.size() + plan.labelImages.size());
    double done = 0;
    const auto place = [&](const QString& path, bool alone, const std::function<Id()>& findOwner) {
        progress.report({Text::tr("Placing masks"), done++ / total});
        try {
            const Case entry = loadCase(study, findOwner());
            const PlacedMask mask = readMask(decoder, path, labels, maskTargetOf(study, entry));
            if (const QString note = attach(study, entry, mask, alone); !note.isEmpty())
                report.notes.push_back({path, note});
            ++report.masks;
        } catch (const StorageFault&) {
            throw;
        } catch (const Error& error) {
            report.skip(path, error);
        }
    };

    IdentityStore identity(study);
    std::vector<Id> owners;
    for (const DicomMaskFile& file : plan.dicomMasks) {
        Id& owner = owners.emplace_back();
        for (const QString& source : file.caseSources)
            owner = owner != 0 ? owner : findCase(study, identity.keyFor("case", source), {});
    }
    for (std::size_t i = 0; i < owners.size(); ++i) {
        place(plan.dicomMasks[i].path, std::ranges::count(owners, owners[i]) == 1, [&] {
            if (owners[i] == 0)
                throw Error(Text::tr(
                    "it is a mask of an examination that the study lacks. Import the images too."));
            return owners[i];
        });
    }

    std::vector<Case> cases;
    for (const Id id : plan.labelImages.isEmpty() ? std::set<Id>() : imported)
        cases.push_back(loadCase(study, id));
    for (const QString& path : plan.labelImages)
        place(path, false, [&] {
            return caseWithGrid(readMask(decoder, path, {.all = true}, {}).mask.geometry, cases);
        });
}

} // namespace gynseg
