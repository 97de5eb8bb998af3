#pragma once

#include "core/image/mask.h"
#include "core/render/slice_picture.h"

#include <QColor>
#include <QObject>

namespace gynseg {

/// What a drag with the left button does.
enum class Tool { Crosshair, WindowLevel, Brush, Eraser };

struct Overlay {
    std::shared_ptr<const Mask> mask;
    QColor colour;
    bool dashed = false; ///< so that two masks differ in more than colour
    MaskPicture picture; ///< of the current slice; kept by ViewState
};

/// What the linked views share. All of them show the same slice of one grid in the patient, so
/// points are continuous indices of that grid.
class ViewState : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Shows the grid whole, on the slice where the first overlay is largest.
    void open(const Geometry& grid, std::vector<Overlay> overlays);
    const Geometry& grid() const { return m_grid; }

    int slice() const { return m_slice; }
    void setSlice(int slice);

    double zoom() const { return m_zoom; } ///< 1 fits the slice into a view
    QPointF centre() const { return m_centre; }
    void zoomAround(const QPointF& point, double factor);
    void pan(const QPointF& shift);
    void fit();

    const std::optional<QPointF>& crosshair() const { return m_crosshair; }
    void setCrosshair(const QPointF& point);
    /// Where the mouse is, in whichever view.
    const std::optional<QPointF>& pointer() const { return m_pointer; }
    void setPointer(const std::optional<QPointF>& point) { set(m_pointer, point); }

    const std::vector<Overlay>& overlays() const { return m_overlays; }
    /// Call it after changing an overlay's mask.
    void refreshOverlays();
    bool overlaysShown() const { return m_overlaysShown; }
    void showOverlays(bool shown) { set(m_overlaysShown, shown); }

    Tool tool() const { return m_tool; }
    void setTool(Tool tool) { set(m_tool, tool); }
    bool toolDraws() const { return m_tool == Tool::Brush || m_tool == Tool::Eraser; }
    double brushDiameter() const { return m_brushDiameter; }
    void setBrushDiameter(double diameter) { set(m_brushDiameter, diameter); }

signals:
    void changed();
    /// The pointer is down at this point with a tool that draws.
    void strokeMoved(const QPointF& point);
    void strokeEnded();

private:
    template <typename T>
    void set(T& member, const T& value)
    {
        member = value;
        emit changed();
    }

    Geometry m_grid;
    int m_slice = 0;
    double m_zoom = 1;
    QPointF m_centre;
    std::optional<QPointF> m_crosshair;
    std::optional<QPointF> m_pointer;
    std::vector<Overlay> m_overlays;
    bool m_overlaysShown = true;
    Tool m_tool = Tool::WindowLevel;
    double m_brushDiameter = 6;
};

} // namespace gynseg
