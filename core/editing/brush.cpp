#include "core/editing/brush.h"

#include <algorithm>

namespace gynseg {

BrushStroke::BrushStroke(Mask& mask, const Geometry& view, int slice, double diameter, bool paint)
    : m_mask(mask), m_view(view), m_toMask(view.mapTo(mask.geometry)), m_slice(slice),
      m_radius(diameter / 2), m_paint(paint)
{
}

void BrushStroke::moveTo(const QPointF& point)
{
    const Vec3 to{point.x(), point.y(), 0};
    const Vec3 from = std::exchange(m_last, to).value_or(to);
    const auto span = [&](int axis) {
        const double reach = m_radius / m_view.spacing[axis];
        const double last = m_view.size[axis] - 1;
        return std::pair<int, int>(std::clamp(std::min(from[axis], to[axis]) - reach, 0.0, last),
                                   std::clamp(std::max(from[axis], to[axis]) + reach, 0.0, last));
    };
    const auto scaled = [&](const Vec3& v) {
        return Vec3{v.x * m_view.spacing.x, v.y * m_view.spacing.y, 0};
    };

    const Vec3 line = scaled(to - from);
    const double squaredLength = std::max(line.dot(line), 1e-12);
    const auto [left, right] = span(0);
    const auto [top, bottom] = span(1);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const Vec3 offset = scaled(toVec3({x, y, 0}) - from);
            const Vec3 gap = offset - line * std::clamp(offset.dot(line) / squaredLength, 0.0, 1.0);
            if (gap.dot(gap) <= m_radius * m_radius)
                set(x, y);
        }
    }

    const int steps = static_cast<int>((to - from).length()) + 1;
    for (int step = 1; step <= steps; ++step) {
        const Index3 index = nearestIndex(from + (to - from) * (static_cast<double>(step) / steps));
        set(index[0], index[1]);
    }
}

void BrushStroke::set(int x, int y)
{
    const Index3 index = nearestIndex(m_toMask(toVec3({x, y, m_slice})));
    if (!m_mask.geometry.contains(index))
        return;
    const std::size_t offset = m_mask.geometry.offsetOf(index);
    if (std::exchange(m_mask.voxels[offset], m_paint) != m_paint)
        m_changed.push_back(offset);
}

} // namespace gynseg
