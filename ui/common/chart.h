#pragma once

#include <qwt_plot.h>

namespace gynseg {

/// A plot in the window's style.
class Chart : public QwtPlot {
public:
    explicit Chart(const QString& accessibleName);

    void labelAxis(QwtAxisId axis, const QString& label);
};

} // namespace gynseg
