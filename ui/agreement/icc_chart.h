#pragma once

#include "core/workflows/agreement.h"
#include "ui/common/chart.h"

namespace gynseg {

/// A bar for each feature's ICC with its 95% interval, over the bands from poor to excellent.
class IccChart : public Chart {
    Q_OBJECT

public:
    IccChart();

    void setFeatures(const std::vector<FeatureAgreement>& features);

private:
    void addBands(double top, double lowest);
};

} // namespace gynseg
