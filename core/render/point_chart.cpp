#include "core/render/figure_canvas.h"
#include "core/render/plot_frame.h"
#include "core/statistics/summary.h"

#include <QSizeF>
#include <algorithm>

namespace gynseg {
namespace {

constexpr int line = FigureCanvas::lineHeight;

void paintPoint(FigureCanvas& canvas, const QPointF& centre, double radius, const QString& tip,
                qsizetype subject)
{
    canvas.painter.drawEllipse(centre, radius, radius);
    canvas.hotspots.push_back({{centre - QPointF(7, 7), QSizeF(14, 14)}, tip, subject});
}

/// The whiskers reach the last values within 1.5 times the box's height.
void paintBox(FigureCanvas& canvas, const PlotFrame& frame, std::vector<double> values,
              double middle, double half)
{
    std::ranges::sort(values);
    const double low = quantile(values, 0.25);
    const double high = quantile(values, 0.75);
    const auto across = [&](double value, double reach) {
        canvas.rule({middle - reach, frame.y(value), middle + reach, frame.y(value)},
                    canvas.inks.text);
    };
    for (const auto& [edge, end] :
         {std::pair(low, *std::ranges::lower_bound(values, low - 1.5 * (high - low))),
          std::pair(high,
                    *std::prev(std::ranges::upper_bound(values, high + 1.5 * (high - low))))}) {
        canvas.rule({middle, frame.y(edge), middle, frame.y(end)}, canvas.inks.text);
        across(end, half / 3);
    }
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawRect(
        QRectF(QPointF(middle - half, frame.y(high)), QPointF(middle + half, frame.y(low))));
    canvas.painter.fillRect(
        QRectF(middle - half, frame.y(quantile(values, 0.5)) - 1.25, 2 * half, 2.5),
        canvas.inks.text);
}

} // namespace

QSize leastSize(const PointChart& /*chart*/)
{
    return {480, 440};
}

void paintChart(FigureCanvas& canvas, const PointChart& chart)
{
    std::vector<double> xs;
    std::vector<double> ys;
    for (const PointChart::Point& point : chart.points) {
        xs.push_back(point.place.x());
        ys.push_back(point.place.y());
    }
    for (const auto& [level, name] : chart.levels)
        ys.push_back(level);
    if (chart.levels.empty()) {
        xs.append_range(ys);
        ys = xs;
    }
    QRectF plot = PlotFrame::roomIn(canvas);
    if (chart.levels.empty())
        plot.setWidth(std::min(plot.width(), plot.height()));
    const PlotFrame frame(plot, xs, ys);
    frame.paint(canvas, chart.across, chart.up);
    const Inks& inks = canvas.inks;
    if (chart.levels.empty())
        canvas.rule({plot.bottomLeft(), plot.topRight()}, inks.muted, Qt::DashLine);
    for (const auto& [level, name] : chart.levels) {
        canvas.rule({plot.left(), frame.y(level), plot.right(), frame.y(level)}, inks.muted,
                    Qt::DashLine);
        canvas.write({plot.left(), frame.y(level) - line, plot.width() - 4, line}, Qt::AlignRight,
                     name, inks.text);
    }
    canvas.painter.setPen(inks.paper);
    canvas.painter.setBrush(FigureCanvas::colourOf(0));
    for (const auto& [place, name, subject] : chart.points)
        paintPoint(canvas, {frame.x(place.x()), frame.y(place.y())}, 4.5,
                   name + QString::asprintf(": %g, %g", place.x(), place.y()), subject);
}

QSize leastSize(const BoxChart& chart)
{
    return {120 + 110 * static_cast<int>(chart.samples.size()), 320};
}

void paintChart(FigureCanvas& canvas, const BoxChart& chart)
{
    std::vector<double> all;
    for (const auto& [name, points] : chart.samples) {
        for (const PointChart::Point& point : points)
            all.push_back(point.place.y());
    }
    const QRectF plot = PlotFrame::roomIn(canvas);
    const PlotFrame frame(plot, {}, all);
    frame.paint(canvas, {}, chart.up);
    const double width = plot.width() / static_cast<double>(chart.samples.size());
    const double half = std::min(60.0, width / 4);
    for (qsizetype i = 0; i < std::ssize(chart.samples); ++i) {
        const auto& [name, points] = chart.samples[i];
        const double middle = plot.left() + (static_cast<double>(i) + 0.5) * width;
        const QRectF label(middle - width / 2 + 3, plot.bottom() + 2, width - 6, line);
        canvas.write(label, Qt::AlignHCenter, name, canvas.inks.text);
        canvas.write(label.translated(0, line), Qt::AlignHCenter,
                     QString("n = %1").arg(points.size()), canvas.inks.muted);
        QColor colour = FigureCanvas::colourOf(i);
        colour.setAlpha(points.size() > 100 ? 130 : 210);
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(colour);
        std::vector<double> values;
        for (const auto& [place, caseName, subject] : points) {
            // Steps of the golden ratio spread the points evenly.
            const double aside =
                std::fmod(0.5 + 0.618034 * static_cast<double>(values.size()), 1) - 0.5;
            paintPoint(canvas, {middle + 1.6 * half * aside, frame.y(place.y())},
                       points.size() > 100 ? 2.2 : 3.5,
                       caseName + QString::asprintf(": %.3f", place.y()), subject);
            values.push_back(place.y());
        }
        if (!values.empty())
            paintBox(canvas, frame, values, middle, half);
    }
}

} // namespace gynseg
