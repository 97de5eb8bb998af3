#include "ui/viewer/slice_view.h"

#include "core/image/resample.h"
#include "ui/viewer/view_painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace gynseg {

SliceView::SliceView(ViewState& state) : m_state(state)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::WheelFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 120);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&state, &ViewState::changed, this, qOverload<>(&QWidget::update));
}

void SliceView::setSequence(SequenceImage sequence)
{
    m_sequence = std::move(sequence);
    m_defaultWindow = m_sequence.window;
    m_valuesSlice = -1;
    m_dragging = false;
    setAccessibleName(tr("%1 image").arg(m_sequence.name));
    update();
}

void SliceView::resetWindow()
{
    m_sequence.window = m_defaultWindow;
    m_picture = {};
    update();
}

QTransform SliceView::gridToWidget() const
{
    const Geometry& grid = m_state.grid();
    const double scale = m_state.zoom() * std::min(width() / (grid.size[0] * grid.spacing.x),
                                                   height() / (grid.size[1] * grid.spacing.y));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale * grid.spacing.x, scale * grid.spacing.y)
        .translate(-m_state.centre().x(), -m_state.centre().y());
}

void SliceView::updatePicture()
{
    if (std::exchange(m_valuesSlice, m_state.slice()) != m_state.slice()) {
        m_values = resliced(*m_sequence.volume, m_state.grid(), m_state.slice());
        m_picture = {};
    }
    if (m_picture.isNull())
        m_picture = slicePicture(m_values, *m_sequence.volume, m_state.grid(), m_sequence.window);
}

QString SliceView::readout() const
{
    const auto rounded = [](double value) {
        return QString::number(value, 'f',
                               std::abs(value) < 10 && value != std::round(value) ? 3 : 0);
    };
    const QString window =
        tr("W %1  L %2").arg(rounded(m_sequence.window.width), rounded(m_sequence.window.level));
    const std::optional<QPointF> point =
        m_state.pointer() ? m_state.pointer() : m_state.crosshair();
    const Index3 pixel = point ? nearestIndex({point->x(), point->y(), 0}) : Index3{-1, 0, 0};
    if (!m_state.grid().contains(pixel))
        return window;
    const std::size_t components = m_sequence.volume->components;
    QStringList values;
    for (const float value :
         std::span(m_values).subspan(m_state.grid().offsetOf(pixel) * components, components))
        values << (std::isnan(value) ? tr("not covered") : rounded(value));
    return tr("Value %1").arg(values.join(", ")) + '\n' + window;
}

void SliceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (!m_sequence.volume)
        return;
    updatePicture();
    paintSlice(painter, m_picture, m_state, gridToWidget());
    paintGuides(painter, rect(), m_state, gridToWidget());
    paintCaptions(painter, rect(), m_state.grid(), gridToWidget(), readout());
}

void SliceView::mousePressEvent(QMouseEvent* event)
{
    m_lastPosition = event->position();
    m_pressPoint = toGrid(event->position());
    if (event->button() == Qt::LeftButton) {
        m_dragging = true;
        dragLeft(*event, {});
    }
}

void SliceView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF last = std::exchange(m_lastPosition, event->position());
    const QPointF moved = event->position() - last;
    if (m_dragging)
        dragLeft(*event, moved);
    else if (event->buttons() & Qt::MiddleButton)
        m_state.pan(toGrid(last) - toGrid(event->position()));
    else if (event->buttons() & Qt::RightButton)
        m_state.zoomAround(m_pressPoint, std::exp(moved.y() * 0.006));
    else if (event->modifiers() & Qt::ShiftModifier)
        m_state.setCrosshair(toGrid(event->position()));
    m_state.setPointer(toGrid(event->position()));
}

void SliceView::dragLeft(const QMouseEvent& event, const QPointF& moved)
{
    const QPointF point = toGrid(event.position());
    if (event.modifiers() & Qt::ShiftModifier) { // for pointers without a middle button
        m_state.pan(toGrid(event.position() - moved) - point);
    } else if (m_state.toolDraws()) {
        emit m_state.strokeMoved(point);
    } else if (m_state.tool() == Tool::Crosshair) {
        m_state.setCrosshair(point);
    } else {
        Window& window = m_sequence.window;
        window.level += moved.y() * window.width * 0.002;
        window.width = std::clamp(window.width * std::exp(moved.x() * 0.004),
                                  m_defaultWindow.width / 200, m_defaultWindow.width * 20);
        m_picture = {};
        update();
    }
}

void SliceView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_dragging, false))
        emit m_state.strokeEnded();
}

void SliceView::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const int turned = event->angleDelta().y();
    if (event->modifiers() & Qt::ControlModifier) {
        m_state.zoomAround(toGrid(event->position()),
                           std::pow(1.15, static_cast<double>(turned) / notch));
        return;
    }
    m_wheelRest += turned; // touchpads send fractions of a notch
    m_state.setSlice(m_state.slice() + m_wheelRest / notch);
    m_wheelRest %= notch;
}

void SliceView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Right)
        m_state.setSlice(m_state.slice() + 1);
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Left)
        m_state.setSlice(m_state.slice() - 1);
    else
        QWidget::keyPressEvent(event);
}

void SliceView::leaveEvent(QEvent* /*event*/)
{
    m_state.setPointer(std::nullopt);
}

} // namespace gynseg
