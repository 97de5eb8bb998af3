#include "ui/agreement/icc_chart.h"

#include "ui/common/widgets.h"

#include <qwt_column_symbol.h>
#include <qwt_interval_symbol.h>
#include <qwt_plot_barchart.h>
#include <qwt_plot_intervalcurve.h>
#include <qwt_plot_marker.h>
#include <qwt_plot_zoneitem.h>
#include <qwt_scale_draw.h>
#include <qwt_text.h>

namespace gynseg {
namespace {

/// Row i is at -i, so that the first feature is on top.
class NameScale : public QwtScaleDraw {
public:
    explicit NameScale(QStringList names) : m_names(std::move(names))
    {
        enableComponent(Backbone, false);
        enableComponent(Ticks, false);
    }
    QwtText label(double value) const override
    {
        return {m_names.value(qRound(-value)), QwtText::PlainText};
    }

private:
    QStringList m_names;
};

QwtPlotBarChart* newBars(const QList<QPointF>& bars, const QColor& colour)
{
    auto* symbol = new QwtColumnSymbol(QwtColumnSymbol::Box);
    symbol->setFrameStyle(QwtColumnSymbol::NoFrame);
    symbol->setPalette(colour);
    auto* chart = new QwtPlotBarChart;
    chart->setSymbol(symbol);
    chart->setOrientation(Qt::Horizontal);
    chart->setLayoutPolicy(QwtPlotAbstractBarChart::ScaleSamplesToAxes);
    chart->setLayoutHint(0.68);
    chart->setSamples(bars);
    return chart;
}

QwtPlotIntervalCurve* newWhiskers(const QList<QwtIntervalSample>& intervals)
{
    auto* symbol = new QwtIntervalSymbol(QwtIntervalSymbol::Bar);
    symbol->setPen(colours::text);
    symbol->setWidth(5);
    auto* curve = new QwtPlotIntervalCurve;
    curve->setStyle(QwtPlotIntervalCurve::NoCurve);
    curve->setOrientation(Qt::Horizontal);
    curve->setSymbol(symbol);
    curve->setSamples(intervals);
    curve->setZ(30);
    return curve;
}

} // namespace

IccChart::IccChart() : Chart(tr("ICC of each feature"))
{
    labelAxis(QwtAxis::XBottom, tr("ICC with 95% interval"));
}

void IccChart::setFeatures(const std::vector<FeatureAgreement>& features)
{
    detachItems();
    QStringList names;
    QList<double> rows;
    QMap<QString, QList<QPointF>> bars;
    QList<QwtIntervalSample> intervals;
    double lowest = 0;
    for (const auto& [feature, cases, icc, pearson] : features) {
        const auto row = -static_cast<double>(names.size());
        names << feature.name + "  (" + feature.group + ')';
        rows << row;
        if (!icc)
            continue;
        bars[feature.group] << QPointF(row, icc->value);
        lowest = std::min(lowest, std::floor(icc->value * 4) / 4);
        if (icc->low && icc->high)
            intervals << QwtIntervalSample(row, *icc->low, *icc->high);
    }
    for (const auto& [group, points] : bars.asKeyValueRange())
        newBars(points, group == "firstorder" ? QColor(0xb9, 0x7a, 0x2a) : QColor(0x3a, 0x7c, 0xb5))
            ->attach(this);
    newWhiskers(intervals)->attach(this);

    constexpr double top = 1.8;
    addBands(top, lowest);
    setAxisScaleDraw(QwtAxis::YLeft, new NameScale(names));
    setAxisScaleDiv(QwtAxis::YLeft,
                    QwtScaleDiv(0.3 - static_cast<double>(names.size()), top, {}, {}, rows));
    setAxisScale(QwtAxis::XBottom, lowest, 1.02, 0.25);
    replot();
}

void IccChart::addBands(double top, double lowest)
{
    const std::array edges{lowest, 0.5, 0.75, 0.9, 1.0};
    for (std::size_t band = 0; band + 1 < edges.size(); ++band) {
        const double middle = (edges[band] + edges[band + 1]) / 2;
        auto* zone = new QwtPlotZoneItem;
        zone->setInterval(edges[band], edges[band + 1]);
        zone->setBrush(QColor(255, 255, 255, static_cast<int>(9 * band)));
        zone->attach(this);
        QwtText grade(iccGrade(middle));
        grade.setColor(colours::muted);
        auto* label = new QwtPlotMarker;
        label->setLabel(grade);
        label->setValue(middle, top - 0.65);
        label->attach(this);
    }
}

} // namespace gynseg
