#include "ui/common/figure_view.h"

#include "core/render/figure_canvas.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace gynseg {

FigureView::FigureView()
{
    setFrameShape(NoFrame);
    setMouseTracking(true);
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(18);
}

void FigureView::setFigure(Figure figure)
{
    if (figure.title != m_figure.title)
        verticalScrollBar()->setValue(0);
    m_figure = std::move(figure);
    m_hotspots.clear();
    setAccessibleName(m_figure.title);
    fit();
}

void FigureView::fit()
{
    const QSize room = viewport()->size();
    m_size = sizeOf(m_figure, room.width()).expandedTo(room);
    horizontalScrollBar()->setRange(0, m_size.width() - room.width());
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, m_size.height() - room.height());
    verticalScrollBar()->setPageStep(room.height());
    viewport()->update();
}

QPoint FigureView::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void FigureView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setClipRect(event->rect());
    painter.translate(-scrolled());
    m_hotspots =
        paintFigure(painter, m_figure, m_size, {colours::window, colours::text, colours::muted});
}

void FigureView::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

const Hotspot* FigureView::hotspotAt(const QPointF& place) const
{
    const QPointF inFigure = place + scrolled();
    const auto distance = [&](const Hotspot& spot) {
        return (spot.area.center() - inFigure).manhattanLength();
    };
    const Hotspot* nearest = nullptr;
    for (const Hotspot& spot : m_hotspots) {
        if (spot.area.contains(inFigure) && (!nearest || distance(spot) < distance(*nearest)))
            nearest = &spot;
    }
    return nearest;
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    const Hotspot* spot = hotspotAt(event->position());
    viewport()->setCursor(spot && spot->subject >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       spot ? "<nobr>" + spot->tip.toHtmlEscaped() + "</nobr>" : QString(), this);
}

void FigureView::mousePressEvent(QMouseEvent* event)
{
    if (const Hotspot* spot = hotspotAt(event->position());
        spot && spot->subject >= 0 && event->button() == Qt::LeftButton)
        emit clicked(spot->subject, spot->series);
}

} // namespace gynseg
