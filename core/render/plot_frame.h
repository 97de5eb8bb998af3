#pragma once

#include "core/render/figure_canvas.h"

namespace gynseg {

/// A rectangle with a scale along each side.
class PlotFrame {
public:
    /// The scales span these values. Without any across, that side has no scale.
    PlotFrame(const QRectF& box, const std::vector<double>& across, const std::vector<double>& up)
        : m_box(box), m_across(across), m_up(up), m_hasAcross(!across.empty())
    {
    }

    /// What is left of the canvas beside the scales and their names.
    static QRectF roomIn(const FigureCanvas& canvas);

    double x(double value) const { return m_box.left() + m_across.shareOf(value) * m_box.width(); }
    double y(double value) const { return m_box.bottom() - m_up.shareOf(value) * m_box.height(); }
    void paint(FigureCanvas& canvas, const QString& across, const QString& up) const;

private:
    struct Axis {
        explicit Axis(const std::vector<double>& values);
        double shareOf(double value) const { return (value - low) / (high - low); }
        /// Multiples of 1, 2 or 5 times a power of ten.
        std::vector<double> ticks() const;

        double low = 0;
        double high = 1;
    };

    QRectF m_box;
    Axis m_across, m_up;
    bool m_hasAcross;
};

} // namespace gynseg
