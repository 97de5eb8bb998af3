#include "core/workflows/mask_files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/file_kinds.h"
#include "core/image/resample.h"

#include <algorithm>

namespace gynseg {
namespace {

constexpr std::size_t mostLabels = 16;

/// The values other than 0, ascending. Stops once there are too many to be labels.
std::vector<float> labelsOf(const std::vector<float>& values)
{
    std::vector<float> labels;
    float last = 0;
    for (const float value : values) {
        if (value == 0 || std::exchange(last, value) == value ||
            std::ranges::count(labels, value) > 0)
            continue;
        labels.push_back(value);
        if (labels.size() > mostLabels)
            break;
    }
    std::ranges::sort(labels);
    return labels;
}

/// JPEG and smoothing spread values between background and label, but only along the edge.
bool hasSoftEdges(const std::vector<float>& values, float top)
{
    const auto inside =
        std::ranges::count_if(values, [&](float value) { return value >= 0.85F * top; });
    const auto outside =
        std::ranges::count_if(values, [&](float value) { return value <= 0.15F * top; });
    return top > 0 && std::ssize(values) - inside - outside <= inside;
}

/// What programs write when they were never told where the voxels lie.
bool lacksPosition(const Geometry& grid)
{
    return !grid.calibrated || (grid.spacing == Vec3{1, 1, 1} && grid.origin == Vec3{});
}

} // namespace

std::optional<LabelChoice> LabelChoice::parse(const QString& text)
{
    LabelChoice choice{.all = text.trimmed() == "all"};
    for (const QString& part : choice.all ? QStringList() : text.split(',', Qt::SkipEmptyParts)) {
        bool valid = false;
        choice.labels.push_back(part.toInt(&valid));
        if (!valid)
            return std::nullopt;
    }
    return choice;
}

Volume readNamedImage(Decoder& decoder, const QString& path)
{
    try {
        return decoder.imageFile(path);
    } catch (const Error& error) {
        throw Error(Text::tr("cannot read '%1': %2").arg(path, messageOf(error)));
    }
}

bool looksLikeMask(const Volume& image)
{
    return labelsOf(image.grey()).size() <= mostLabels;
}

Mask maskOf(const Volume& image, const QString& path, const LabelChoice& choice)
{
    const std::vector<float> values = image.grey();
    const std::vector<float> labels = labelsOf(values);
    Mask mask(image.geometry);
    const auto select = [&](auto inside) {
        std::ranges::transform(values, mask.voxels.begin(), inside);
        return std::move(mask);
    };
    if (!choice.labels.empty())
        return select([&](float value) { return std::ranges::count(choice.labels, value) > 0; });

    const bool soft = labels.size() > mostLabels || (labels.size() > 1 && isJpegFile(path));
    if (const float top = soft ? std::ranges::max(values) : 0; soft && hasSoftEdges(values, top))
        return select([&](float value) { return value > top / 2; });
    if (choice.all || labels.size() <= 1)
        return select([](float value) { return value != 0; });
    if (soft) {
        throw Error(Text::tr("'%1' has too many values to be a mask. Check that image and mask "
                             "are not swapped.")
                        .arg(fileNameOf(path)));
    }
    QStringList names;
    for (const float label : labels)
        names << QString::number(label);
    throw Error(Text::tr("mask '%1' has the labels %2. Say which are tumour, with --label or in "
                         "the import's label field.")
                    .arg(fileNameOf(path), names.join(", ")));
}

Mask placeMask(const Mask& mask, const QString& path, const Geometry& grid, const QString& target)
{
    const Geometry& own = mask.geometry;
    const QString name = fileNameOf(path);
    const bool flat = own.size[2] == 1 && grid.size[2] == 1;
    if (own.coincides(grid) || !own.calibrated || !grid.calibrated ||
        (flat && own.size == grid.size && lacksPosition(own))) {
        if (own.size != grid.size) {
            throw Error(
                Text::tr("mask '%1' is %2 but %3 is %4. Check that it was drawn on this image.")
                    .arg(name, own.sizeText(), target, grid.sizeText()));
        }
        Mask placed(grid);
        placed.voxels = mask.voxels;
        return placed;
    }
    if (lacksPosition(own) && !lacksPosition(grid)) {
        throw Error(Text::tr("mask '%1' has no spacing or position, so it cannot be placed on %2. "
                             "Save it with the image's header.")
                        .arg(name, target));
    }

    const AffineMap toGrid = own.mapTo(grid);
    std::size_t outside = 0;
    mask.forEachInside([&](const Index3& index) {
        outside += !grid.contains(nearestIndex(toGrid(toVec3(index))));
    });
    const std::size_t total = mask.count();
    if (total > 0 ? outside == total : coverage(own, grid) == 0) {
        throw Error(Text::tr("mask '%1' does not overlap %2 (their centres are %3 mm apart). Check "
                             "that it was drawn on this series.")
                        .arg(name, target,
                             QString::number((own.centre() - grid.centre()).length(), 'f', 0)));
    }
    if (outside * 50 > total) {
        throw Error(
            Text::tr("%1% of mask '%2' lies outside %3. Check that it was drawn on this series.")
                .arg(QString::number(100 * outside / total), name, target));
    }
    Mask placed = resampled(mask, grid);
    if (total > 0 && placed.count() == 0) {
        throw Error(
            Text::tr(
                "mask '%1' falls between the voxels of %2. Check that it was drawn on this series.")
                .arg(name, target));
    }
    return placed;
}

Mask readMask(Decoder& decoder, const QString& path, const LabelChoice& choice,
              const Geometry& grid, const QString& target)
{
    return placeMask(maskOf(readNamedImage(decoder, path), path, choice), path, grid, target);
}

} // namespace gynseg
