#include "core/render/figure_canvas.h"

#include <QPolygonF>

namespace gynseg {

namespace {

constexpr int line = FigureCanvas::lineHeight;
constexpr int padding = 7;
constexpr int arrow = 26;

int heightOf(qsizetype lines)
{
    return static_cast<int>(lines) * line + 2 * padding;
}

int gapAfter(const FlowChart::Stage& stage)
{
    return arrow + (stage.leaving.isEmpty() ? 0 : heightOf(stage.leaving.size()));
}

void paintBox(FigureCanvas& canvas, const QRectF& box, const QStringList& lines, Qt::Alignment side)
{
    canvas.painter.setPen(canvas.inks.muted);
    canvas.painter.setBrush(canvas.tint(0.04));
    canvas.painter.drawRect(box);
    QRectF row(box.left() + padding, box.top() + padding, box.width() - 2 * padding, line);
    for (const QString& text : lines) {
        canvas.write(row, side, text, canvas.inks.text);
        row.translate(0, line);
    }
}

void paintArrow(FigureCanvas& canvas, const QLineF& shaft)
{
    canvas.rule(shaft, canvas.inks.muted);
    const QPointF back = (shaft.p1() - shaft.p2()) / shaft.length() * 7;
    const QPointF aside(back.y() / 2, back.x() / 2);
    canvas.painter.setBrush(canvas.inks.muted);
    canvas.painter.drawPolygon(
        QPolygonF{shaft.p2(), shaft.p2() + back + aside, shaft.p2() + back - aside});
}

} // namespace

QSize leastSize(const FlowChart& chart)
{
    int height = chart.groups.isEmpty() ? -arrow : heightOf(2) + arrow / 2;
    for (const FlowChart::Stage& stage : chart.stages)
        height += heightOf(1) + gapAfter(stage);
    return {760, height};
}

void paintChart(FigureCanvas& canvas, const FlowChart& chart)
{
    const QRectF& area = canvas.area;
    const double middle = area.center().x();
    double top = area.top();
    for (const FlowChart::Stage& stage : chart.stages) {
        const QRectF box(middle - 210, top, 420, heightOf(1));
        paintBox(canvas, box, {stage.text}, Qt::AlignHCenter);
        top = box.bottom() + gapAfter(stage);
        if (&stage != &chart.stages.back())
            paintArrow(canvas, {middle, box.bottom(), middle, top});
        else if (!chart.groups.isEmpty())
            canvas.rule({middle, box.bottom(), middle, top - arrow / 2.0}, canvas.inks.muted);
        if (stage.leaving.isEmpty())
            continue;
        const QRectF side(middle + 50, box.bottom() + arrow / 2.0, area.right() - middle - 50,
                          heightOf(stage.leaving.size()));
        paintBox(canvas, side, stage.leaving, Qt::AlignLeft);
        paintArrow(canvas, {middle, side.center().y(), side.left(), side.center().y()});
    }
    double centre = middle - 125.0 * static_cast<double>(chart.groups.size() - 1);
    for (const QString& group : chart.groups) {
        const double fork = top - arrow / 2.0;
        canvas.rule({middle, fork, centre, fork}, canvas.inks.muted);
        paintArrow(canvas, {centre, fork, centre, fork + arrow});
        paintBox(canvas, QRectF(centre - 115, fork + arrow, 230, heightOf(2)), group.split('\n'),
                 Qt::AlignHCenter);
        centre += 250;
    }
}

} // namespace gynseg
