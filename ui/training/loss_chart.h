#pragma once

#include "core/protocol/events.h"
#include "ui/common/chart.h"

class QwtPlotCurve;

namespace gynseg {

/// Training and validation loss against steps, a pair of curves for each fold.
class LossChart : public Chart {
    Q_OBJECT

public:
    LossChart();

    void clear();
    void add(const std::vector<JobEvent>& events);

private:
    struct Curve {
        QwtPlotCurve* item = nullptr; ///< the plot owns it
        QList<QPointF> points;
    };

    Curve& curveOf(int fold, bool validation);

    std::map<std::pair<int, bool>, Curve> m_curves;
};

} // namespace gynseg
