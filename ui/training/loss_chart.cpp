#include "ui/training/loss_chart.h"

#include "ui/common/widgets.h"

#include <qwt_plot_curve.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_legenditem.h>
#include <qwt_scale_engine.h>
#include <qwt_symbol.h>

#include <QPen>
#include <QPointF>
#include <QRgb>
#include <array>

namespace gynseg {

LossChart::LossChart() : Chart(tr("Loss curves"))
{
    labelAxis(QwtAxis::XBottom, tr("Step"));
    labelAxis(QwtAxis::YLeft, tr("Loss"));
    for (const QwtAxisId axis : {QwtAxis::XBottom, QwtAxis::YLeft})
        axisScaleEngine(axis)->setAttribute(QwtScaleEngine::IncludeReference);
    auto* grid = new QwtPlotGrid;
    grid->setMajorPen(colours::raised);
    grid->attach(this);
    auto* legend = new QwtPlotLegendItem;
    legend->setAlignmentInCanvas(Qt::AlignRight | Qt::AlignTop);
    legend->setTextPen(colours::text);
    legend->setFont(font());
    legend->setBorderPen(Qt::NoPen);
    legend->setBackgroundBrush(colours::base);
    legend->setMaxColumns(2);
    legend->attach(this);
}

void LossChart::clear()
{
    detachItems(QwtPlotItem::Rtti_PlotCurve);
    m_curves.clear();
    replot();
}

void LossChart::add(const std::vector<JobEvent>& events)
{
    for (const JobEvent& event : events) {
        if (event.type != JobEvent::Type::Trained && event.type != JobEvent::Type::Validated)
            continue;
        auto& points = curveOf(event.fold, event.type == JobEvent::Type::Validated).points;
        while (!points.isEmpty() && points.back().x() >= event.step) // it went back to a checkpoint
            points.removeLast();
        points << QPointF(event.step, event.loss);
    }
    for (const auto& [key, curve] : m_curves)
        curve.item->setSamples(curve.points);
    replot();
}

LossChart::Curve& LossChart::curveOf(int fold, bool validation)
{
    // Okabe and Ito's palette, which colour-blind readers can tell apart.
    constexpr std::array<QRgb, 5> palette{0x56b4e9, 0xe69f00, 0x2bc49a, 0xcc79a7, 0xf0e442};
    constexpr std::array symbols{QwtSymbol::Ellipse, QwtSymbol::Rect, QwtSymbol::Triangle,
                                 QwtSymbol::Diamond, QwtSymbol::DTriangle};
    Curve& curve = m_curves[{fold, validation}];
    if (curve.item)
        return curve;
    const QColor colour(palette[fold % palette.size()]);
    curve.item = new QwtPlotCurve(
        (validation ? tr("Fold %1 validation") : tr("Fold %1 training")).arg(fold + 1));
    curve.item->setPen(colour, 1, validation ? Qt::DashLine : Qt::SolidLine);
    if (validation)
        curve.item->setSymbol(
            new QwtSymbol(symbols[fold % symbols.size()], colour, QPen(colour), {6, 6}));
    curve.item->setRenderHint(QwtPlotItem::RenderAntialiased);
    curve.item->setLegendAttribute(QwtPlotCurve::LegendShowLine);
    curve.item->setLegendAttribute(QwtPlotCurve::LegendShowSymbol);
    curve.item->setLegendIconSize({28, 10});
    curve.item->attach(this);
    return curve;
}

} // namespace gynseg
