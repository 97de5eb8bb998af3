#include "core/workflows/case_loading.h"

#include "core/image/intensity.h"
#include "core/image/resample.h"
#include "core/image/ultrasound_layout.h"
#include "core/study/stored_image.h"
#include "core/workflows/dicom_origin.h"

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

/// Text outside the regions that the scanner names is never stored.
void prepareScreen(Volume& frames, const ScreenLayout& screen)
{
    Geometry& grid = frames.geometry;
    if (screen.staleCalibration)
        grid = {.size = grid.size, .calibrated = false, .timeAxis = grid.timeAxis};
    if (screen.regions.isEmpty())
        return;
    Mask kept({.size = {grid.size[0], grid.size[1], 1}});
    for (const QRect& region : screen.regions)
        kept.fill(region, true);
    blankOutside(frames, kept);
}

void noteScreen(LoadedCase& loaded, const PlannedCase& planned, const PlannedSeries& series,
                const Volume& frames, const ImportOptions& options)
{
    const bool dicom = series.source == PlannedSeries::Source::Dicom;
    const bool annotated = std::ranges::any_of(planned.series, [](const PlannedSeries& one) {
        return one.isMain && one.screen.burnedInText;
    });
    const bool picture = !dicom && frames.geometry.size[2] == 1;
    if (planned.modality == "US" || picture || annotated ||
        (dicom && !series.stack.slices.front().positioned)) {
        loaded.burnedInText = BurnedInText::Possible;
        if (!series.dicom.scanner.isEmpty())
            loaded.screen = QString("%1 %2x%3")
                                .arg(series.dicom.scanner, QString::number(frames.geometry.size[0]),
                                     QString::number(frames.geometry.size[1]));
    }
    if (planned.modality != "US")
        return;
    const QMap<QString, QString> flags = ultrasoundFlags(series, frames);
    if (options.leaveOutDoppler && flags.contains("doppler"))
        throw Error(Text::tr("it shows Doppler, which this import leaves out."));
    if (options.leaveOutSplitScreen && flags.contains("split screen"))
        throw Error(Text::tr("it shows a split screen, which this import leaves out."));
    loaded.fields.insert(flags);
}

/// Some scanners rescale their map to mm²/s, or to thousandths of that. Water has 0.003 mm²/s.
void bringToAdcUnit(Volume& map, const PlannedSeries& series)
{
    if (series.role != Role::Adc || series.source != PlannedSeries::Source::Dicom ||
        series.stack.slices.front().pixels.slope >= 0.1)
        return;
    std::vector<float> values = map.grey();
    const float highest = std::ranges::max(values);
    if (highest >= 50)
        return;
    for (float& value : values)
        value *= highest < 0.05F ? 1e6F : 1e3F;
    map = Volume::fromValues(map.geometry, std::move(values));
}

/// Where a data set names several labels, a case that holds only one must not settle the choice.
LabelChoice labelsFor(const PlannedCase& planned, LabelChoice choice)
{
    const bool open = choice.empty();
    for (const auto& [number, name] : planned.labelNames.asKeyValueRange()) {
        if (choice.labels.removeAll(name) > 0 || (open && namesTumour(name)))
            choice.labels << QString::number(number);
    }
    if (open && planned.labelNames.size() > 1 && choice.labels.size() != 1)
        throw AmbiguousLabels(planned.maskPath, planned.labelNames.values());
    return choice;
}

} // namespace

QMap<QString, QString> ultrasoundFlags(const PlannedSeries& series, const Volume& frames)
{
    QMap<QString, QString> flags;
    if (series.screen.doppler || showsDoppler(frames))
        flags["doppler"] = "yes";
    if (series.screen.splitScreen || findLayout(frames).splitScreen)
        flags["split screen"] = "yes";
    return flags;
}

Volume loadSeries(Decoder& decoder, const PlannedCase& planned, const PlannedSeries& series,
                  const std::vector<Volume>& earlier)
{
    if (series.source == PlannedSeries::Source::File)
        return readNamedImage(decoder, series.path, series.volumeIndex, series.volumeCount);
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
        if (earlier[input].geometry.voxelCount() == 1)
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

LoadedCase loadPlannedCase(Decoder& decoder, const PlannedCase& planned,
                           const ImportOptions& options)
{
    if (planned.leftOut)
        throw Error(Text::tr("you left it out."));
    LoadedCase loaded{.fields = planned.fields};
    std::vector<Volume> volumes;
    std::vector<std::size_t> order;
    for (const PlannedSeries& series : planned.series) {
        try {
            volumes.push_back(loadSeries(decoder, planned, series, volumes));
            bringToAdcUnit(volumes.back(), series);
            order.push_back(volumes.size() - 1);
        } catch (const Error& error) {
            if (series.isMain)
                throw;
            volumes.emplace_back();
            loaded.skipped.push_back({series.path, messageOf(error)});
        }
        prepareScreen(volumes.back(), series.screen);
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const PlannedSeries& series = planned.series[i];
        const Role role = planned.isDicomExamination() ? series.role : Role::T2;
        return std::tuple(series.name != planned.reference, !series.isMain, role);
    });

    const Geometry grid = volumes[order.front()].geometry;
    noteScreen(loaded, planned, planned.series[order.front()], volumes[order.front()], options);
    MaskTarget target{.description =
                          Text::tr("the %1 of case %2").arg(planned.reference, planned.name)};
    for (const std::size_t i : order) {
        const PlannedSeries& series = planned.series[i];
        if (!planned.isDicomExamination())
            requireAligned(volumes[i], series, grid, planned.reference);
        loaded.images.push_back(encodeImage(volumes[i]));
        const QString checksum = checksumOf(loaded.images.back());
        loaded.series.push_back(
            {series.name, series.isMain, series.bValue, volumes[i].geometry, checksum, checksum});
        loaded.origins.insert(seriesOrigin(series, checksum));
        target.grids << volumes[i].geometry;
        if (!series.dicom.frameOfReference.isEmpty())
            target.framesOfReference << series.dicom.frameOfReference;
    }

    if (planned.mask) {
        loaded.groundTruth = MaskDelta::between(Mask(grid), resampled(*planned.mask, grid));
    } else if (!planned.maskPath.isEmpty()) {
        const PlacedMask placed =
            readMask(decoder, planned.maskPath, labelsFor(planned, options.labels), target);
        if (!grid.timeAxis || placed.mask.count() > 0)
            loaded.groundTruth = MaskDelta::between(Mask(grid), placed.mask);
        loaded.automatic = placed.automatic;
    }
    return loaded;
}

} // namespace gynseg
