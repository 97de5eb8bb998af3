#include "core/render/plot_frame.h"

#include <QPen>
#include <QPolygonF>

namespace gynseg {

QSize leastSize(const LineChart& /*chart*/)
{
    return {640, 300};
}

void paintChart(FigureCanvas& canvas, const LineChart& chart)
{
    constexpr int legendWidth = 170;
    std::vector<double> xs{0};
    std::vector<double> ys{0};
    for (const LineChart::Line& line : chart.lines) {
        for (const QPointF& point : line.points) {
            xs.push_back(point.x());
            ys.push_back(point.y());
        }
    }
    const QRectF plot = PlotFrame::roomIn(canvas).adjusted(0, 0, -legendWidth, 0);
    const PlotFrame frame(plot, xs, ys);
    frame.paint(canvas, chart.across, chart.up);
    QStringList names;
    for (const auto& [name, points, dashed] : chart.lines) {
        const bool first = !names.contains(name);
        if (first)
            names << name;
        const qsizetype series = names.indexOf(name);
        const QRectF key(plot.right() + 48,
                         plot.top() + static_cast<double>(series) * FigureCanvas::lineHeight,
                         legendWidth - 30, FigureCanvas::lineHeight);
        canvas.painter.setPen(
            QPen(FigureCanvas::colourOf(series), 1.5, dashed ? Qt::DashLine : Qt::SolidLine));
        canvas.painter.setBrush(FigureCanvas::colourOf(series));
        QPolygonF curve;
        for (const QPointF& point : points)
            curve << QPointF(frame.x(point.x()), frame.y(point.y()));
        canvas.painter.drawPolyline(curve);
        for (const QPointF& point : curve.size() < 4 ? curve : QPolygonF())
            canvas.painter.drawEllipse(point, 2, 2);
        if (!first)
            continue;
        canvas.painter.drawLine(
            QLineF(key.left() - 34, key.center().y(), key.left() - 6, key.center().y()));
        canvas.write(key, Qt::AlignLeft, name, canvas.inks.text);
    }
}

} // namespace gynseg
