#include "ui/transfer/blanking_canvas.h"

#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

namespace gynseg {

BlankingCanvas::BlankingCanvas()
{
    setMinimumSize(640, 440);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::StrongFocus);
    setToolTip(tr("Drag, or move with the arrow keys and press Space at two corners"));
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
    if (m_cursor && hasFocus()) {
        painter.drawLine(*m_cursor - QPointF(8, 0), *m_cursor + QPointF(8, 0));
        painter.drawLine(*m_cursor - QPointF(0, 8), *m_cursor + QPointF(0, 8));
    }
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
    finishRectangle();
}

void BlankingCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                       (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step.isNull() && key != Qt::Key_Space)
        return QWidget::keyPressEvent(event);
    const QRectF frame = frameArea();
    const QPointF next = m_cursor.value_or(frame.topLeft()) +
                         step * (event->modifiers() & Qt::ShiftModifier ? 1 : 10);
    m_cursor = {std::clamp(next.x(), frame.left(), frame.right()),
                std::clamp(next.y(), frame.top(), frame.bottom())};
    m_drag = {m_anchored ? m_drag.topLeft() : *m_cursor, *m_cursor};
    if (key == Qt::Key_Space && std::exchange(m_anchored, true))
        finishRectangle();
    update();
}

void BlankingCanvas::finishRectangle()
{
    m_anchored = false;
    const QRectF frame = frameArea();
    const QRectF area =
        (std::exchange(m_drag, {}).normalized() & frame).translated(-frame.topLeft());
    if (area.isValid() && !m_frame.isNull())
        emit rectangleDrawn(
            QTransform::fromScale(1 / frame.width(), 1 / frame.height()).mapRect(area));
    update();
}

} // namespace gynseg
