#include "ui/viewer/view_state.h"

#include "core/image/frames.h"
#include "core/image/resample.h"

#include <ranges>

namespace gynseg {
namespace {

const std::array switches{std::pair("fill", &Appearance::fill),
                          std::pair("outline", &Appearance::outline),
                          std::pair("referenceLines", &Appearance::referenceLines)};
const std::array opacities{std::pair("maskOpacity", &Appearance::maskOpacity),
                           std::pair("fusionOpacity", &Appearance::fusionOpacity)};

} // namespace

void ViewState::open(const CaseImages& images, std::vector<Overlay> overlays)
{
    m_sequences = images.sequences;
    m_acquired = std::make_shared<ViewPlane>(images.entry.grid().upright());
    m_others.clear();
    m_active.reset();
    m_crosshair.reset();
    m_pointer.reset();
    m_rulers.clear();
    m_layers = {std::move(overlays)};
    m_appearance.masks = true; // or a case with a mask would look unread

    const Geometry& grid = m_acquired->grid;
    const Mask& mask = *m_layers[Masks].front().mask;
    m_acquired->slice = fullestSlice(mask, grid).value_or(grid.timeAxis ? 0 : grid.size[2] / 2);
    refreshOverlays();
}

const SequenceImage* ViewState::sequence(const QString& name) const
{
    const auto found = std::ranges::find(m_sequences, name, &SequenceImage::name);
    return found == m_sequences.end() ? nullptr : &*found;
}

void ViewState::putSequence(const SequenceImage& image)
{
    const auto found = std::ranges::find(m_sequences, image.name(), &SequenceImage::name);
    (found == m_sequences.end() ? m_sequences.emplace_back() : *found) = image;
    emit changed();
}

Window ViewState::windowOf(const SequenceImage& image) const
{
    const auto found = m_windows.find(image.name());
    if (found == m_windows.end())
        return image.window;
    const auto& [chosen, usual] = found->second;
    const double scale = image.window.width / usual.width;
    // Scanners differ in ADC's unit by powers of ten.
    if (usual == image.window || (image.name() == "ADC" && scale > 1 / 3.0 && scale < 3))
        return chosen;
    return {image.window.level + (chosen.level - usual.level) * scale, chosen.width * scale};
}

void ViewState::setWindow(const SequenceImage& image, const Window& window)
{
    m_windows[image.name()] = {window, image.window};
    emit changed();
}

void ViewState::resetWindows()
{
    m_windows.clear();
    emit changed();
}

Vec3 ViewState::focus() const
{
    const Box box = resampled(*m_layers[Masks].front().mask, m_acquired->shown()).bounds();
    const QPointF middle = QPointF(box.low[0] + box.high[0] - 1, box.low[1] + box.high[1] - 1) / 2;
    return m_crosshair.value_or(m_acquired->inPatient(box.empty() ? m_acquired->centre : middle));
}

std::shared_ptr<ViewPlane> ViewState::planeOn(const Geometry& grid)
{
    for (const auto& plane : planes()) {
        if (plane->grid.coincides(grid))
            return plane;
    }
    auto plane = std::make_shared<ViewPlane>(grid);
    const Vec3 point = focus();
    plane->goTo(point);
    if (m_acquired->zoom > 1) {
        const Vec3 index = plane->indexOf(point);
        plane->zoom = m_acquired->zoom;
        plane->pan(QPointF(index.x, index.y) - plane->centre);
    }
    std::erase_if(m_others, [](const auto& other) { return other.expired(); });
    m_others.push_back(plane);
    return plane;
}

std::vector<std::shared_ptr<ViewPlane>> ViewState::planes() const
{
    std::vector all{m_acquired};
    for (const auto& other : m_others) {
        if (auto plane = other.lock())
            all.push_back(std::move(plane));
    }
    return all;
}

ViewPlane& ViewState::active() const
{
    return m_active.expired() ? *m_acquired : *m_active.lock();
}

ViewPlane& ViewState::maskPlane() const
{
    const Geometry& grid = active().grid;
    return grid.sharesVoxelsWith(m_acquired->grid) &&
                   grid.voxelCount() == m_acquired->grid.voxelCount()
               ? active()
               : *m_acquired;
}

void ViewState::setSlice(ViewPlane& plane, int slice)
{
    slice = std::clamp(slice, 0, plane.grid.size[2] - 1);
    if (slice == plane.slice)
        return;
    const Vec3 step = plane.grid.toPatient().steps[2] * (slice - plane.slice);
    plane.slice = slice;
    if (m_crosshair)
        m_crosshair = *m_crosshair + step;
    if (m_pointer) {
        m_pointer->first.origin = m_pointer->first.origin + step;
        m_pointer->second = m_pointer->second + step;
    }
    for (const auto& other : planes()) {
        if (other.get() != &plane && other->parallelTo(plane))
            other->goTo(plane.inPatient(plane.centre));
    }
    emit changed();
}

void ViewState::fit()
{
    for (const auto& plane : planes())
        plane->fit();
    emit changed();
}

void ViewState::setCrosshair(const ViewPlane& plane, const QPointF& point)
{
    m_crosshair = plane.inPatient(point);
    for (const auto& other : planes())
        other->goTo(*m_crosshair);
    emit changed();
}

void ViewState::setPointer(const ViewPlane& plane, const std::optional<QPointF>& point)
{
    m_pointer.reset();
    if (point) {
        const auto [x, y, z] = nearestIndex({point->x(), point->y(), double(plane.slice)});
        m_pointer.emplace(partOf(plane.grid, {{x, y, z}, {x + 1, y + 1, z + 1}}),
                          plane.inPatient(*point));
    }
    emit changed();
}

void ViewState::clearGuides()
{
    m_crosshair.reset();
    m_rulers.clear();
    emit changed();
}

std::vector<Overlay> ViewState::overlays() const
{
    return m_layers | std::views::join | std::ranges::to<std::vector>();
}

void ViewState::setOverlays(Layer layer, std::vector<Overlay> overlays)
{
    m_appearance.masks |= !overlays.empty();
    m_layers[layer] = std::move(overlays);
    refreshOverlays();
}

void ViewState::refreshOverlays(bool settled)
{
    ++m_revision;
    emit changed();
    if (settled)
        emit overlaysSettled();
}

const std::vector<MaskPicture>& ViewState::picturesOn(ViewPlane& plane) const
{
    const std::pair now(plane.slice, m_revision);
    if (std::exchange(plane.picturedSliceAndRevision, now) != now) {
        plane.pictures.clear();
        for (const Overlay& overlay : overlays()) {
            QColor fill = overlay.colour;
            fill.setAlpha(m_appearance.maskOpacity * (overlay.dashed ? 128 : 255) / 100);
            plane.pictures.push_back(maskPicture(*overlay.mask, plane.shown(), fill));
        }
    }
    return plane.pictures;
}

void ViewState::setTool(Tool& tool)
{
    if (m_tool && m_tool != &tool)
        m_tool->finish();
    m_tool = &tool;
    emit changed();
}

QVariantMap ViewState::saved() const
{
    QVariantMap windows;
    for (const auto& [name, window] : m_windows)
        windows[name] = QVariantList{window.chosen.level, window.chosen.width, window.usual.level,
                                     window.usual.width};
    QVariantMap all{{"windows", windows}};
    for (const auto& [key, member] : switches)
        all[key] = m_appearance.*member;
    for (const auto& [key, member] : opacities)
        all[key] = m_appearance.*member;
    return all;
}

void ViewState::restore(const QVariantMap& saved)
{
    for (const auto& [name, stored] : saved["windows"].toMap().asKeyValueRange()) {
        const auto number = [numbers = stored.toList()](int i) {
            return numbers.value(i).toDouble();
        };
        if (number(1) > 0 && number(3) > 0)
            m_windows[name] = {{number(0), number(1)}, {number(2), number(3)}};
    }
    for (const auto& [key, member] : switches)
        m_appearance.*member = saved.value(key, m_appearance.*member).toBool();
    for (const auto& [key, member] : opacities)
        m_appearance.*member = std::clamp(saved.value(key, m_appearance.*member).toInt(), 0, 100);
    refreshOverlays(false);
}

} // namespace gynseg
