#include "core/workflows/case_loading.h"

#include "core/image/intensity.h"
#include "core/image/resample.h"
#include "core/study/stored_image.h"

namespace gynseg {
namespace {

/// The geometric mean over the diffusion directions.
Volume traceOf(const std::vector<std::size_t>& inputs, const std::vector<Volume>& volumes)
{
    const Geometry& grid = volumes[inputs.front()].geometry;
    std::vector<float> trace(grid.voxelCount());
    for (const std::size_t input : inputs) {
        std::ranges::transform(trace, volumes[input].grey(), trace.begin(),
                               [&](float sum, float value) {
                                   return sum + std::log(value) / static_cast<float>(inputs.size());
                               });
    }
    std::ranges::transform(trace, trace.begin(), [](float mean) { return std::exp(mean); });
    return Volume::fromValues(grid, std::move(trace));
}

/// Files from a manifest were put together by hand, so nothing vouches for their positions.
void requireAligned(Volume& volume, const PlannedSeries& series, const Geometry& grid,
                    const QString& reference)
{
    const Geometry& own = volume.geometry;
    if (own.calibrated && grid.calibrated) {
        if (coverage(own, grid) == 0 && coverage(grid, own) == 0) {
            throw Error(Text::tr("'%1' does not overlap the case's %2. Check that both are from "
                                 "one examination.")
                            .arg(series.path, reference));
        }
    } else if (own.size != grid.size) {
        throw Error(Text::tr("'%1' is %2 but the case's %3 is %4. Give pictures of one size.")
                        .arg(series.path, own.sizeText(), reference, grid.sizeText()));
    } else {
        volume.geometry = grid;
    }
}

} // namespace

Volume loadSeries(Decoder& decoder, const PlannedCase& planned, const PlannedSeries& series,
                  const std::vector<Volume>& earlier)
{
    if (series.source == PlannedSeries::Source::File)
        return readNamedImage(decoder, series.path);
    if (series.source == PlannedSeries::Source::Dicom) {
        try {
            return decoder.dicomPixels(series.stack);
        } catch (const Error& error) {
            throw Error(Text::tr("cannot read series %1: %2")
                            .arg(series.dicom.number)
                            .arg(messageOf(error)));
        }
    }
    for (const std::size_t input : series.inputs) {
        if (earlier[input].geometry.size != series.stack.geometry.size)
            throw Error(
                Text::tr(
                    "the %1 cannot be computed without all diffusion images. Export them again.")
                    .arg(series.name));
    }
    if (series.source == PlannedSeries::Source::Trace)
        return traceOf(series.inputs, earlier);
    std::vector<DiffusionImage> images;
    for (const std::size_t input : series.inputs)
        images.push_back({planned.series[input].bValue.value_or(0), &earlier[input]});
    return fitAdc(images);
}

LoadedCase loadPlannedCase(Decoder& decoder, const PlannedCase& planned, const LabelChoice& labels)
{
    LoadedCase loaded;
    std::vector<Volume> volumes;
    std::vector<std::size_t> order;
    for (const PlannedSeries& series : planned.series) {
        if (series.stack.geometry.timeAxis)
            throw Error(Text::tr("it is a cine, and only single frames can be imported. Export the "
                                 "frames you need."));
        try {
            volumes.push_back(loadSeries(decoder, planned, series, volumes));
            order.push_back(volumes.size() - 1);
        } catch (const Error& error) {
            if (series.isMain)
                throw;
            volumes.emplace_back();
            loaded.skipped.push_back({series.path, messageOf(error)});
        }
        if (series.staleCalibration)
            volumes.back().geometry = {.size = series.stack.geometry.size, .calibrated = false};
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const PlannedSeries& series = planned.series[i];
        const Role role = series.source == PlannedSeries::Source::File ? Role::T2 : series.role;
        return std::tuple(series.name != planned.reference, !series.isMain, role);
    });

    const Geometry grid = volumes[order.front()].geometry;
    for (const std::size_t i : order) {
        const PlannedSeries& series = planned.series[i];
        if (series.source == PlannedSeries::Source::File)
            requireAligned(volumes[i], series, grid, planned.reference);
        loaded.images.push_back(encodeImage(volumes[i]));
        loaded.series.push_back({series.name, series.isMain, series.bValue, volumes[i].geometry,
                                 checksumOf(loaded.images.back())});
    }

    const QString target = Text::tr("the %1 of case %2").arg(planned.reference, planned.name);
    if (planned.mask)
        loaded.groundTruth =
            MaskDelta::between(Mask(grid), placeMask(*planned.mask, planned.origin, grid, target));
    else if (!planned.maskPath.isEmpty())
        loaded.groundTruth = MaskDelta::between(
            Mask(grid), readMask(decoder, planned.maskPath, labels, grid, target));
    return loaded;
}

} // namespace gynseg
