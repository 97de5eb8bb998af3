#pragma once

#include "core/editing/delta.h"

#include <QPointF>

namespace gynseg {

/// One drag of a round brush or eraser within one slice.
class BrushStroke {
public:
    /// `view` is the mask's grid in the order shown (see Geometry::upright). `diameter` is in the
    /// grid's unit. The mask outlives the stroke.
    BrushStroke(Mask& mask, const Geometry& view, int slice, double diameter, bool paint);

    /// Draws from the last point to this continuous index of the view. The voxel under the pointer
    /// is always drawn, however small the brush.
    void moveTo(const QPointF& point);
    MaskDelta delta() const { return MaskDelta::ofVoxels(m_changed, m_paint); }

private:
    void set(int x, int y);

    Mask& m_mask;
    Geometry m_view;
    AffineMap m_toMask;
    int m_slice;
    double m_radius;
    bool m_paint;
    std::optional<Vec3> m_last;
    std::vector<std::size_t> m_changed;
};

} // namespace gynseg
