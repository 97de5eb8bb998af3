#include "core/render/figure_canvas.h"

#include <QStringLiteral>
#include <algorithm>
#include <cmath>
#include <utility>

namespace gynseg {
namespace {

constexpr int line = FigureCanvas::lineHeight;
constexpr int gap = 10;
constexpr int numbersWidth = 160;

int widestOf(const QStringList& texts, bool bold = false)
{
    int widest = 0;
    for (const QString& text : texts)
        widest = std::max(widest, FigureCanvas::widthOf(text, bold));
    return std::min(widest, 300);
}

/// The width of the names, and the height of all rows with their groups' headings.
template <typename Rows>
QSize rowsSize(const Rows& rows, qsizetype linesEach)
{
    QStringList names;
    QString group;
    qsizetype lines = 0;
    for (const auto& [label, values] : rows) {
        names << label.name;
        lines += linesEach + (std::exchange(group, label.group) != label.group ? 1 : 0);
    }
    return {widestOf(names) + 2 * gap, static_cast<int>(lines) * line};
}

/// Writes the names, and calls `paintRow(label, values, top, number of the group)`.
template <typename Rows, typename Paint>
void paintRows(FigureCanvas& canvas, const Rows& rows, qsizetype linesEach, double top,
               Paint paintRow)
{
    const double width = rowsSize(rows, linesEach).width();
    QString group;
    int groups = 0;
    for (const auto& [label, values] : rows) {
        if (std::exchange(group, label.group) != label.group) {
            canvas.write({canvas.area.left(), top, width, line}, Qt::AlignLeft, group,
                         canvas.inks.text, true);
            top += line;
            ++groups;
        }
        canvas.write({canvas.area.left() + gap, top, width - 2 * gap, line}, Qt::AlignLeft,
                     label.name, canvas.inks.text);
        paintRow(label, values, top, std::max(0, groups - 1));
        top += static_cast<double>(linesEach) * line;
    }
}

int seriesWidth(const IntervalChart& chart)
{
    return chart.series.size() > 1 ? widestOf(chart.series) + gap : 0;
}

/// From the chart's lowest value to 1.
struct Scale {
    double low = 0;
    QRectF plot;
    double operator()(double value) const
    {
        return plot.left() + plot.width() * (std::clamp(value, low, 1.0) - low) / (1 - low);
    }
};

void paintScale(FigureCanvas& canvas, const IntervalChart& chart, const Scale& x)
{
    const QRectF& plot = x.plot;
    double from = x.low;
    double shade = 0;
    for (const auto& [upTo, name] : chart.bands) {
        const QRectF band(QPointF(x(from), plot.top() - line), QPointF(x(upTo), plot.bottom()));
        canvas.painter.fillRect(band, canvas.tint(shade += 0.03));
        // A name that is wider than its band reaches out to the right.
        const double left =
            std::max(band.left() + 2, band.center().x() - canvas.widthOf(name) / 2.0);
        canvas.write({left, band.top(), 100, line}, Qt::AlignLeft, name, canvas.inks.muted);
        from = upTo;
    }
    for (int quarter = qRound(x.low * 4); quarter <= 4; ++quarter) {
        const double at = x(quarter / 4.0);
        canvas.rule({at, plot.top(), at, plot.bottom()}, canvas.tint(quarter == 0 ? 0.5 : 0.16));
        for (const double top : {plot.top() - 2 * line, plot.bottom()})
            canvas.write({at - 25, top, 50, line}, Qt::AlignHCenter, QString::number(quarter / 4.0),
                         canvas.inks.muted);
    }
    canvas.write({plot.left(), plot.bottom() + line, plot.width(), line}, Qt::AlignHCenter,
                 chart.axis, canvas.inks.text);
}

QString textOf(const std::optional<Estimate>& estimate)
{
    if (!estimate)
        return QStringLiteral("–");
    const QString value = QString::number(estimate->value, 'f', 3);
    return estimate->low && estimate->high
               ? value + QString::asprintf("  [%.2f, %.2f]", *estimate->low, *estimate->high)
               : value;
}

int cellWidth(const GridChart& chart)
{
    QStringList texts = chart.columns;
    for (const auto& [label, cells] : chart.rows) {
        for (const GridChart::Cell& cell : cells)
            texts << cell.text;
    }
    return std::max(110, widestOf(texts, true) + 2 * gap);
}

} // namespace

QSize leastSize(const IntervalChart& chart)
{
    return rowsSize(chart.rows, chart.series.size()) +
           QSize(seriesWidth(chart) + 360 + numbersWidth, 4 * line);
}

void paintChart(FigureCanvas& canvas, const IntervalChart& chart)
{
    const QSize rows = rowsSize(chart.rows, chart.series.size());
    const QRectF& area = canvas.area;
    const double names = rows.width() + seriesWidth(chart);
    Scale x{0,
            {area.left() + names, area.top() + 2 * line, area.width() - names - numbersWidth,
             double(rows.height())}};
    for (const auto& [label, estimates] : chart.rows) {
        for (const std::optional<Estimate>& one : estimates)
            x.low = std::clamp(one ? std::floor(one->value * 4) / 4 : 0, -1.0, x.low);
    }
    paintScale(canvas, chart, x);
    paintRows(
        canvas, chart.rows, chart.series.size(), x.plot.top(),
        [&](const RowLabel& label, const auto& estimates, double top, int group) {
            for (qsizetype series = 0; series < chart.series.size(); ++series, top += line) {
                const std::optional<Estimate>& one = estimates[series];
                const QString text = textOf(one);
                canvas.write({x.plot.right() + gap, top, numbersWidth - gap, line}, Qt::AlignLeft,
                             text, canvas.inks.text);
                if (chart.series.size() > 1)
                    canvas.write(
                        {area.left() + rows.width(), top, names - rows.width() - gap, line},
                        Qt::AlignLeft, chart.series[series], canvas.inks.muted);
                canvas.hotspots.push_back({{area.left(), top, area.width(), line},
                                           label.name + ": " + text,
                                           label.subject,
                                           series});
                if (!one)
                    continue;
                const double middle = top + line / 2.0;
                const QColor colour = FigureCanvas::colourOf(
                    chart.series.size() > 1 ? series : group + chart.groupsBefore);
                if (chart.bars)
                    canvas.painter.fillRect(
                        QRectF(QPointF(x(0), top + 3), QPointF(x(one->value), top + line - 3))
                            .normalized(),
                        colour);
                if (one->low && one->high) {
                    canvas.rule({x(*one->low), middle, x(*one->high), middle}, canvas.inks.text);
                    // An end beyond the scale stays open.
                    for (const double end : {*one->low, *one->high}) {
                        if (end >= x.low)
                            canvas.rule({x(end), middle - 3, x(end), middle + 3}, canvas.inks.text);
                    }
                }
                if (!chart.bars)
                    canvas.painter.fillRect(QRectF(x(one->value) - 4, middle - 4, 8, 8), colour);
            }
        });
}

QSize leastSize(const GridChart& chart)
{
    return rowsSize(chart.rows, 1) +
           QSize(cellWidth(chart) * static_cast<int>(chart.columns.size()), line);
}

void paintChart(FigureCanvas& canvas, const GridChart& chart)
{
    const double left = canvas.area.left() + std::max(140, rowsSize(chart.rows, 1).width());
    const double width = cellWidth(chart);
    const auto cellAt = [&](qsizetype column, double top) {
        return QRectF(left + static_cast<double>(column) * width, top, width - 1, line - 1);
    };
    for (qsizetype column = 0; column < chart.columns.size(); ++column)
        canvas.write(cellAt(column, canvas.area.top()), Qt::AlignHCenter, chart.columns[column],
                     canvas.inks.text, true);
    paintRows(
        canvas, chart.rows, 1, canvas.area.top() + line,
        [&](const RowLabel& label, const auto& cells, double top, int /*group*/) {
            for (qsizetype column = 0; column < chart.columns.size(); ++column) {
                const auto& [value, text] = cells[column];
                // Most coefficients are high, so the square spreads them out.
                const auto share =
                    static_cast<float>(std::pow(std::clamp(value.value_or(0), 0.0, 1.0), 2));
                const QRectF cell = cellAt(column, top);
                canvas.painter.fillRect(cell,
                                        value ? QColor::fromHslF(0.58F, 0.6F, 0.95F - 0.67F * share)
                                              : canvas.tint(0.3));
                canvas.write(cell, Qt::AlignHCenter, text, share > 0.62 ? Qt::white : Qt::black);
                canvas.hotspots.push_back({cell,
                                           label.name + ", " + chart.columns[column] + ": " + text,
                                           label.subject, column});
            }
        });
}

} // namespace gynseg
