#include "ui/transfer/blanking_canvas.h"

#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace gynseg {

BlankingCanvas::BlankingCanvas()
{
    setMinimumSize(640, 440);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Frame with its blanking"));
}

void BlankingCanvas::setFrame(const QImage& frame, const QImage& blanked)
{
    m_frame = frame;
    m_blanked = blanked;
    update();
}

QRectF BlankingCanvas::frameArea() const
{
    QRectF area({}, QSizeF(m_frame.size()).scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    return area;
}

void BlankingCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours::base);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frameArea(), m_frame);
    painter.drawImage(frameArea(), m_blanked);
    painter.setPen(colours::prediction);
    if (!m_drag.isNull())
        painter.drawRect(m_drag.normalized());
}

void BlankingCanvas::mousePressEvent(QMouseEvent* event)
{
    m_drag = {event->position(), event->position()};
}

void BlankingCanvas::mouseMoveEvent(QMouseEvent* event)
{
    m_drag.setBottomRight(event->position());
    update();
}

void BlankingCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const QRectF frame = frameArea();
    const QRectF area =
        (std::exchange(m_drag, {}).normalized() & frame).translated(-frame.topLeft());
    if (area.isValid() && !m_frame.isNull())
        emit rectangleDrawn(
            QTransform::fromScale(1 / frame.width(), 1 / frame.height()).mapRect(area));
    update();
}

} // namespace gynseg
