#include "ui/viewer/slice_view.h"

#include "core/image/resample.h"
#include "ui/common/widgets.h"
#include "ui/viewer/view_painting.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace gynseg {
namespace {

QString rounded(double value)
{
    if (std::abs(value) < 10 && value != std::round(value))
        return QString::number(value, 'g', 3);
    return QString::number(value, 'f', 0);
}

bool isTyping()
{
    const QWidget* focus = QApplication::focusWidget();
    const auto* number = focus ? focus->findChild<QLineEdit*>(Qt::FindDirectChildrenOnly) : nullptr;
    return qobject_cast<const QLineEdit*>(focus) || (number && number->isModified());
}

} // namespace

SliceView::SliceView(ViewState& state) : m_state(state)
{
    setMouseTracking(true);
    setTabletTracking(true);
    setFocusPolicy(Qt::WheelFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&state, &ViewState::changed, this, qOverload<>(&QWidget::update));
}

void SliceView::display(std::shared_ptr<ViewPlane> plane, const QString& sequence,
                        const QString& fused)
{
    // A drag that began on one case must not go on drawing on the next.
    if (plane != m_plane && std::exchange(m_dragged, nullptr))
        m_state.tool().release();
    m_plane = std::move(plane);
    m_base = {sequence};
    m_fused = {fused};
    m_picture = {};
    setAccessibleName(tr("%1 image").arg(sequence));
    update();
}

QTransform SliceView::gridToWidget() const
{
    const Geometry& grid = m_plane->grid;
    const double scale = m_plane->zoom * std::min(width() / (grid.size[0] * grid.spacing.x),
                                                  height() / (grid.size[1] * grid.spacing.y));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale * grid.spacing.x, scale * grid.spacing.y)
        .translate(-m_plane->centre.x(), -m_plane->centre.y());
}

bool SliceView::update(Layer& layer, bool grey)
{
    const SequenceImage* image = m_state.sequence(layer.name);
    if (!image)
        return false;
    const bool stale = layer.volume.lock() != image->volume || layer.slice != m_plane->slice;
    if (stale) {
        layer.volume = image->volume;
        layer.slice = m_plane->slice;
        layer.values = grey ? reslicedGrey(*image->volume, m_plane->grid, layer.slice)
                            : resliced(*image->volume, m_plane->grid, layer.slice);
    }
    const Window window = m_state.windowOf(*image);
    return std::exchange(layer.window, window) != window || stale;
}

void SliceView::updatePicture()
{
    const int opacity = m_state.appearance().fusionOpacity;
    const std::array changes{update(m_base, false), update(m_fused, true),
                             std::exchange(m_fusionOpacity, opacity) != opacity};
    if (!std::ranges::contains(changes, true))
        return;
    m_picture = slicePicture(m_base.values, *sequence()->volume, m_plane->grid, m_base.window);
    if (!m_fused.values.empty())
        fuseInto(m_picture, m_fused.values, m_fused.window, opacity / 100.0);
}

QString SliceView::readout() const
{
    std::optional<Geometry> pixel;
    if (m_state.pointer())
        pixel = m_state.pointer()->first;
    else if (m_state.crosshair())
        pixel = {.origin = *m_state.crosshair()};
    QStringList lines;
    for (const SequenceImage& image : m_state.sequences()) {
        if (!pixel || !(m_pointedAt || image.name() == m_base.name || image.name() == m_fused.name))
            continue;
        QStringList values;
        for (const float value : resliced(*image.volume, *pixel, 0))
            values << (std::isnan(value) ? QString("–") : rounded(value));
        if (values.count(values.front()) == values.size()) // grey in a colour image
            values.resize(1);
        lines << image.name() + "  " + values.join(", ");
    }
    lines << tr("W %1  L %2").arg(rounded(m_base.window.width), rounded(m_base.window.level));
    return lines.join('\n');
}

void SliceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (!sequence()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Loading…"));
        return;
    }
    updatePicture();
    paintSlice(painter, m_picture, m_state, *m_plane, gridToWidget());
    paintGuides(painter, rect(), m_state, *m_plane, gridToWidget());
    paintCaptions(painter, rect(), *m_plane, gridToWidget(), readout());
    if (m_plane.get() == &m_state.active() &&
        m_state.planes().size() > 1) // the slice that keys act on
        painter.fillRect(0, 0, width(), 2, colours::accent);
}

Pointer SliceView::pointerOf(const QSinglePointEvent& event) const
{
    const bool pen = dynamic_cast<const QTabletEvent*>(&event) != nullptr;
    return {*m_plane,
            *sequence(),
            toGrid(event.position()),
            event.position() - m_lastPosition,
            gridToWidget(),
            pen ? event.points().front().pressure() : 1,
            event.modifiers().testFlag(Qt::ControlModifier),
            event.pointerType() == QPointingDevice::PointerType::Eraser};
}

void SliceView::press(const QSinglePointEvent& event, bool twice)
{
    if (!sequence())
        return;
    setFocus(Qt::MouseFocusReason);
    emit pointedAt();
    emit m_state.pressed();
    m_lastPosition = event.position();
    m_pressPoint = toGrid(event.position());
    Tool& tool = m_state.tool();
    const bool left =
        event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::ShiftModifier);
    if (twice && !(left && tool.draws())) {
        emit maximiseAsked();
    } else if (left) {
        m_dragged = &tool;
        if (twice)
            tool.doubleClick(pointerOf(event));
        else
            tool.press(pointerOf(event));
        m_state.setPointer(*m_plane, m_pressPoint);
    }
}

void SliceView::track(const QSinglePointEvent& event)
{
    if (!sequence())
        return;
    // Keys follow the pointer, unless the reader is typing.
    if (!hasFocus() && !isTyping())
        setFocus(Qt::MouseFocusReason);
    emit pointedAt();
    m_pointedAt = true;
    const Pointer pointer = pointerOf(event);
    const QPointF last = toGrid(std::exchange(m_lastPosition, event.position()));
    const bool shift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (m_dragged == &m_state.tool() && event.buttons() & Qt::LeftButton)
        m_state.tool().drag(pointer);
    else if (event.buttons() & Qt::MiddleButton || (shift && event.buttons() & Qt::LeftButton))
        m_plane->pan(last - pointer.at);
    else if (event.buttons() & Qt::RightButton)
        m_plane->zoomAround(m_pressPoint, std::exp(pointer.moved.y() * 0.006));
    else if (shift)
        m_state.setCrosshair(*m_plane, pointer.at);
    else
        m_state.tool().hover(pointer);
    m_state.setPointer(*m_plane, toGrid(event.position()));
}

void SliceView::release(const QSinglePointEvent& event)
{
    if (event.button() == Qt::LeftButton && std::exchange(m_dragged, nullptr)) {
        m_state.tool().release();
        emit m_state.changed();
    }
}

void SliceView::mousePressEvent(QMouseEvent* event)
{
    press(*event, false);
}

void SliceView::mouseDoubleClickEvent(QMouseEvent* event)
{
    press(*event, true);
}

void SliceView::mouseMoveEvent(QMouseEvent* event)
{
    track(*event);
}

void SliceView::mouseReleaseEvent(QMouseEvent* event)
{
    release(*event);
}

void SliceView::tabletEvent(QTabletEvent* event)
{
    event->accept(); // or it would come again as a mouse event, without its pressure
    if (event->type() == QEvent::TabletPress) {
        const bool twice = m_sinceTap.isValid() &&
                           m_sinceTap.restart() < QApplication::doubleClickInterval() &&
                           QLineF(gridToWidget().map(m_pressPoint), event->position()).length() < 6;
        m_sinceTap.start();
        press(*event, twice);
    } else if (event->type() == QEvent::TabletMove) {
        track(*event);
    } else {
        release(*event);
    }
}

void SliceView::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const int turned = event->angleDelta().y();
    if (event->modifiers() & Qt::ControlModifier) {
        m_plane->zoomAround(toGrid(event->position()),
                            std::pow(1.15, static_cast<double>(turned) / notch));
        emit m_state.changed();
        return;
    }
    m_wheelRest += turned; // touchpads send fractions of a notch
    m_state.setSlice(*m_plane, m_plane->slice + m_wheelRest / notch);
    m_wheelRest %= notch;
}

void SliceView::leaveEvent(QEvent* /*event*/)
{
    m_pointedAt = false;
    m_state.setPointer(m_state.acquired(), std::nullopt);
}

} // namespace gynseg
