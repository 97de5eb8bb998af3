#pragma once

#include <qwt_plot.h>

namespace gynseg {

/// A plot in the window's style.
class Chart : public QwtPlot {
public:
    explicit Chart(const QString& accessibleName);

    void labelAxis(QwtAxisId axis, const QString& label);

    /// Qwt asks for generous room for each tick, which would push the window off the screen.
    QSize minimumSizeHint() const override { return {320, 240}; }
    QSize sizeHint() const override { return {640, 480}; }
};

} // namespace gynseg
