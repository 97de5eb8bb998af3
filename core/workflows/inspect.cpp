#include "core/workflows/inspect.h"

#include "core/base/parallel.h"
#include "core/workflows/case_loading.h"

namespace gynseg {

Inspection inspect(const QString& path, const Progress& progress)
{
    ImportPlan plan;
    planPaths(plan, {path}, progress);
    std::vector<std::pair<const PlannedCase*, const PlannedSeries*>> wanted;
    for (const PlannedCase& planned : plan.cases) {
        for (const QString& doubt : doubtsAbout(planned, plan.plane))
            plan.notes.push_back({plan.shown(planned.origin), doubt});
        for (const PlannedSeries& series : planned.series) {
            if (series.inputs.empty())
                wanted.emplace_back(&planned, &series);
        }
    }

    std::vector<std::variant<FoundVolume, Remark>> results(wanted.size());
    parallelWith<Decoder>(
        wanted.size(), progress, Text::tr("Reading images"), [&](Decoder& decoder, std::size_t i) {
            const auto [planned, series] = wanted[i];
            try {
                const Volume volume = loadSeries(decoder, *planned, *series, {});
                results[i] =
                    FoundVolume{plan.shown(series->path),
                                series->dicom.description,
                                planned->modality,
                                series->role,
                                series->bValue,
                                volume.geometry,
                                volume.means(),
                                planned->modality == "US" ? ultrasoundFlags(*series, volume).keys()
                                                          : QStringList()};
            } catch (const Error& error) {
                results[i] = Remark{series->path, messageOf(error)};
            }
        });

    Inspection inspection{.skipped = std::move(plan.skipped), .notes = std::move(plan.notes)};
    for (auto& result : results) {
        if (auto* volume = std::get_if<FoundVolume>(&result))
            inspection.volumes.push_back(std::move(*volume));
        else
            inspection.skipped.push_back(std::get<Remark>(result));
    }
    for (Remark& remark : inspection.skipped)
        remark = {plan.shown(remark.path), plan.shown(remark.reason)};
    inspection.masks = plan.labelImages;
    for (const DicomMaskFile& file : plan.dicomMasks)
        inspection.masks << file.path;
    for (QString& mask : inspection.masks)
        mask = plan.shown(mask);
    return inspection;
}

} // namespace gynseg
