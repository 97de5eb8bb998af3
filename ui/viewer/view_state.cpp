#include "ui/viewer/view_state.h"

#include "core/image/frames.h"
#include "core/image/resample.h"

namespace gynseg {

void ViewState::open(const Geometry& grid, std::vector<Overlay> overlays)
{
    m_grid = grid;
    m_overlays = std::move(overlays);
    m_slice = fullestSlice(*m_overlays.front().mask, grid).value_or(grid.size[2] / 2);
    m_crosshair.reset();
    m_pointer.reset();
    fit();
    refreshOverlays();
}

void ViewState::setSlice(int slice)
{
    slice = std::clamp(slice, 0, m_grid.size[2] - 1);
    if (slice == m_slice)
        return;
    emit strokeEnded();
    m_slice = slice;
    refreshOverlays();
}

void ViewState::zoomAround(const QPointF& point, double factor)
{
    const double zoom = std::clamp(m_zoom * factor, 0.5, 40.0);
    m_centre = point + (m_centre - point) * (m_zoom / zoom);
    set(m_zoom, zoom);
}

void ViewState::pan(const QPointF& shift)
{
    set(m_centre, QPointF(std::clamp<double>(m_centre.x() + shift.x(), 0, m_grid.size[0]),
                          std::clamp<double>(m_centre.y() + shift.y(), 0, m_grid.size[1])));
}

void ViewState::fit()
{
    m_zoom = 1;
    set(m_centre, QPointF(m_grid.size[0] - 1, m_grid.size[1] - 1) / 2);
}

void ViewState::setCrosshair(const QPointF& point)
{
    set(m_crosshair, std::optional(point));
}

void ViewState::refreshOverlays()
{
    for (Overlay& overlay : m_overlays)
        overlay.picture = maskPicture(resliced(*overlay.mask, m_grid, m_slice), m_grid);
    emit changed();
}

} // namespace gynseg
