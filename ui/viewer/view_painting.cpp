#include "ui/viewer/view_painting.h"

#include "ui/common/widgets.h"

#include <QPainter>
#include <QPainterStateGuard>

namespace gynseg {
namespace {

QChar letterFor(const Vec3& direction)
{
    const int axis = dominantAxis(direction);
    return QLatin1Char((direction[axis] > 0 ? "LPS" : "RAI")[axis]);
}

/// With a shadow, to be legible on bright tissue too.
void drawCaption(QPainter& painter, const QRect& area, Qt::Alignment where, const QString& text)
{
    const int flags = static_cast<int>(where.toInt());
    painter.setPen(Qt::black);
    painter.drawText(area.translated(1, 1), flags, text);
    painter.setPen(colours::text);
    painter.drawText(area, flags, text);
}

} // namespace

void paintSlice(QPainter& painter, const QImage& picture, const ViewState& state,
                const QTransform& gridToWidget)
{
    const QPainterStateGuard guard(&painter);
    painter.setTransform(QTransform::fromTranslate(-0.5, -0.5) * gridToWidget);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QPointF(), picture);
    if (!state.overlaysShown())
        return;
    for (const Overlay& overlay : state.overlays()) {
        QColor fill = overlay.colour;
        fill.setAlpha(state.overlays().size() > 1 ? 22 : 45);
        for (const QRectF& run : overlay.picture.fill)
            painter.fillRect(run, fill);
        QPen pen(overlay.colour, 1.5 * painter.device()->devicePixelRatioF(), Qt::SolidLine,
                 Qt::FlatCap);
        pen.setCosmetic(true);
        if (overlay.dashed)
            pen.setDashPattern({4, 2});
        painter.setPen(pen);
        for (const QPolygonF& outline : overlay.picture.outlines)
            painter.drawPolyline(outline);
    }
}

void paintGuides(QPainter& painter, const QRect& area, const ViewState& state,
                 const QTransform& gridToWidget)
{
    const QPainterStateGuard guard(&painter);
    if (const auto& crosshair = state.crosshair()) {
        constexpr int gap = 10;
        const QPoint at = gridToWidget.map(*crosshair).toPoint();
        const int reach = area.width() + area.height() + at.manhattanLength();
        painter.setPen(colours::accent);
        for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            painter.drawLine(at + way * gap, at + way * reach);
    }
    if (const auto& pointer = state.pointer(); pointer && state.toolDraws()) {
        const double radius =
            state.brushDiameter() / 2 * gridToWidget.m11() / state.grid().spacing.x;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(255, 235, 120), 1.2,
                            state.tool() == Tool::Eraser ? Qt::DashLine : Qt::SolidLine));
        painter.drawEllipse(gridToWidget.map(*pointer), radius, radius);
    }
}

void paintCaptions(QPainter& painter, const QRect& area, const Geometry& grid,
                   const QTransform& gridToWidget, const QString& readout)
{
    const QRect inner = area.adjusted(8, 6, -8, -6);
    drawCaption(painter, inner, Qt::AlignLeft | Qt::AlignBottom, readout);
    if (grid.size[2] > 1 && !grid.timeAxis) { // a single frame has no orientation in the patient
        drawCaption(painter, inner, Qt::AlignLeft | Qt::AlignVCenter, letterFor(grid.axes[0] * -1));
        drawCaption(painter, inner, Qt::AlignRight | Qt::AlignVCenter, letterFor(grid.axes[0]));
        drawCaption(painter, inner, Qt::AlignHCenter | Qt::AlignTop, letterFor(grid.axes[1] * -1));
        drawCaption(painter, inner, Qt::AlignHCenter | Qt::AlignBottom, letterFor(grid.axes[1]));
    }

    const double perUnit = gridToWidget.m11() / grid.spacing.x;
    const double longest = area.width() / 4.0 / perUnit;
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    const double length = decade * (longest >= 5 * decade ? 5 : longest >= 2 * decade ? 2 : 1);
    const int pixels = qRound(length * perUnit);
    painter.fillRect(inner.right() - pixels, inner.bottom() - 3, pixels, 2, colours::text);
    drawCaption(painter, inner.adjusted(0, 0, 0, -6), Qt::AlignRight | Qt::AlignBottom,
                QString::number(length) + ' ' + grid.unit());
}

} // namespace gynseg
