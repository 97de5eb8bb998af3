#include "core/formats/label_image.h"

#include "core/base/error.h"
#include "core/formats/file_kinds.h"
#include "core/formats/image_file.h"
#include "core/formats/image_limits.h"
#include "core/formats/volume_file.h"

#include <QImage>
#include <set>

namespace gynseg {
namespace {

constexpr std::size_t mostLabels = 16;

using Values = std::shared_ptr<std::vector<float>>;

/// Colours become 0xRRGGBB, which a float holds exactly.
Values valuesOf(const Volume& image)
{
    if (image.components == 1)
        return std::make_shared<std::vector<float>>(image.grey());
    const auto& rgb = std::get<std::vector<std::uint8_t>>(image.voxels);
    auto values = std::make_shared<std::vector<float>>(image.geometry.voxelCount());
    for (std::size_t i = 0; i < values->size(); ++i)
        (*values)[i] = static_cast<float>(rgb[3 * i] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i + 2]);
    return values;
}

/// Stops once there are too many to be labels.
std::set<float> distinctValues(const std::vector<float>& values)
{
    std::set<float> distinct;
    for (std::size_t i = 0; i < values.size() && distinct.size() <= mostLabels; ++i) {
        if (i == 0 || values[i] != values[i - 1])
            distinct.insert(values[i]);
    }
    return distinct;
}

template <typename Test>
Segment segmentWhere(const Values& values, std::optional<int> number, const QString& name,
                     Test inside)
{
    return {number, name, [values, inside](Mask& mask) {
                std::ranges::transform(
                    *values, mask.voxels, mask.voxels.begin(),
                    [&](float value, std::uint8_t set) { return set | inside(value); });
            }};
}

Segment segmentOf(const Values& values, float label, std::optional<int> number, const QString& name)
{
    return segmentWhere(values, number, name, [label](float value) { return value == label; });
}

/// JPEG and smoothing spread values between background and label, but only along the edge.
std::optional<Segment> softSegment(const Volume& image)
{
    const auto values = std::make_shared<std::vector<float>>(image.grey());
    const float top = std::ranges::max(*values);
    const auto inside =
        std::ranges::count_if(*values, [&](float value) { return value >= 0.85F * top; });
    const auto outside =
        std::ranges::count_if(*values, [&](float value) { return value <= 0.15F * top; });
    if (top <= 0 || std::ssize(*values) - inside - outside > inside)
        return std::nullopt;
    return segmentWhere(values, 1, {}, [top](float value) { return value > top / 2; });
}

/// The value that fills nine tenths of the ring `inset` pixels within a picture's edge.
std::optional<float> ringValue(const std::vector<float>& values, const Geometry& grid, int inset)
{
    std::map<float, int> counts;
    int total = 0;
    for (int y = inset; y < grid.size[1] - inset; ++y) {
        const bool edgeRow = y == inset || y == grid.size[1] - inset - 1;
        for (int x = inset; x < grid.size[0] - inset;
             x += edgeRow ? 1 : std::max(grid.size[0] - 2 * inset - 1, 1), ++total)
            ++counts[values[grid.offsetOf({x, y, 0})]];
    }
    for (const auto& [value, count] : counts) {
        if (count >= 0.9 * total)
            return value;
    }
    return std::nullopt;
}

/// PixelAnnotationTool's watershed leaves a white frame, one pixel wide, around its masks.
void removeWhiteFrame(std::vector<float>& values, const Geometry& grid, float white)
{
    if (grid.size[0] < 5 || grid.size[1] < 5 || ringValue(values, grid, 0) != white ||
        ringValue(values, grid, 1) == white)
        return;
    for (int y = 0; y < grid.size[1]; ++y) {
        for (int x = 0; x < grid.size[0]; ++x) {
            values[grid.offsetOf({x, y, 0})] = values[grid.offsetOf(
                {std::clamp(x, 1, grid.size[0] - 2), std::clamp(y, 1, grid.size[1] - 2), 0})];
        }
    }
}

std::vector<Segment> pictureSegments(const QString& path, const Volume& image, const Values& values)
{
    const bool colour = image.components == 3;
    removeWhiteFrame(*values, image.geometry, colour ? 0xffffff : 255);
    std::set<float> labels = distinctValues(*values);
    // Painting tools give the background a label of its own. Where black is there too, and is not
    // what surrounds the rest, it may be the tumour.
    const float surround = ringValue(*values, image.geometry, 0).value_or(0);
    if (surround == 0 || !labels.contains(0))
        labels.erase(surround);

    const QList<QRgb> palette = colour ? QImage(path).colorTable() : QList<QRgb>();
    std::vector<Segment> segments;
    for (const float label : labels) {
        const auto value = static_cast<QRgb>(label);
        const auto index = static_cast<int>(palette.indexOf(0xff000000 | value));
        segments.push_back(colour ? segmentOf(values, label,
                                              index < 0 ? std::nullopt : std::optional(index),
                                              QColor(value).name())
                                  : segmentOf(values, label, static_cast<int>(label), {}));
    }
    return segments;
}

MaskReading readSlicerSegmentation(VolumeFile file, const LabelChoice& choice)
{
    Geometry grid = file.volumes.front().geometry;
    // Early versions give the uncropped grid's origin, in RAS, without saying so.
    const QStringList extent = file.header["Segmentation_Extent"].split(' ');
    if (extent.size() == 6 && !file.header.contains("NRRD_space")) {
        grid.origin =
            grid.toPatient()({extent[0].toDouble(), extent[2].toDouble(), extent[4].toDouble()});
        for (Vec3* vector : {&grid.origin, grid.axes.data(), &grid.axes[1], &grid.axes[2]})
            *vector = {-vector->x, -vector->y, vector->z};
    }
    std::vector<Values> layers;
    std::ranges::transform(file.volumes, std::back_inserter(layers), valuesOf);
    std::vector<Segment> segments;
    for (int i = 0; file.header.contains(QString("Segment%1_ID").arg(i)); ++i) {
        const auto field = [&](const char* name) {
            return file.header.value(QString("Segment%1_%2").arg(i).arg(name));
        };
        const int index = field("Layer").isEmpty() ? i : field("Layer").toInt();
        if (index < 0 || index >= std::ssize(layers))
            throwDamagedImage();
        const Values& layer = layers[index];
        if (const int label = field("LabelValue").toInt(); label != 0)
            segments.push_back(segmentOf(layer, static_cast<float>(label), label, field("Name")));
        else
            segments.push_back(
                segmentWhere(layer, i + 1, field("Name"), [](float value) { return value != 0; }));
    }
    return chooseSegments(grid, segments, choice);
}

} // namespace

MaskReading readLabelImage(const QString& path, const LabelChoice& choice)
{
    VolumeFile file = readImageFile(path);
    if (file.header.contains("Segment0_ID"))
        return readSlicerSegmentation(std::move(file), choice);
    const Volume& image = file.only();
    const Values values = valuesOf(image);
    const std::set<float> distinct = distinctValues(*values);
    if (distinct.size() > mostLabels || (distinct.size() > 2 && isJpegFile(path))) {
        if (const auto soft = softSegment(image))
            return chooseSegments(image.geometry, {*soft}, {});
        if (choice.empty())
            throw Error(Text::tr(
                "it has too many values to be a mask. Check that image and mask are not swapped."));
    }
    if (!isVolumeFile(path))
        return chooseSegments(image.geometry, pictureSegments(path, image, values), choice);

    if (choice.all)
        return chooseSegments(image.geometry,
                              {segmentWhere(values, 1, {}, [](float value) { return value != 0; })},
                              choice);
    std::set<float> labels = distinct;
    for (const QString& label : choice.labels)
        labels.insert(label.toFloat());
    labels.erase(0);
    std::vector<Segment> segments;
    for (const float label : labels)
        segments.push_back(segmentOf(values, label, std::nullopt, QString::number(label)));
    return chooseSegments(image.geometry, segments, choice);
}

bool holdsLabels(const QString& path)
{
    return distinctValues(*valuesOf(readImageFile(path).volumes.front())).size() <= mostLabels;
}

} // namespace gynseg
