#include "ui/viewer/view_painting.h"

#include "core/base/language.h"
#include "ui/common/widgets.h"

#include <QLatin1Char>

#include <QLineF>
#include <QMargins>
#include <QPainter>
#include <QPainterStateGuard>

namespace gynseg {
namespace {

struct Captions {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Captions)
};

constexpr QMargins captionMargins(8, 6, 8, 6);

/// An oblique direction gets a second letter, as on a scanner's console.
QString lettersFor(Vec3 direction)
{
    QString letters;
    while (letters.size() < 2 && std::abs(direction[dominantAxis(direction)]) > 0.35) {
        const int axis = dominantAxis(direction);
        letters += QLatin1Char((direction[axis] > 0 ? "LPS" : "RAI")[axis]);
        direction[axis] = 0;
    }
    return letters;
}

/// With a shadow, to be legible on bright tissue too.
void drawCaption(QPainter& painter, const QRect& area, Qt::Alignment where, const QString& text,
                 const QColor& colour = colours::text)
{
    const int flags = static_cast<int>(where.toInt()) | Qt::TextDontClip;
    painter.setPen(Qt::black);
    painter.drawText(area.translated(1, 1), flags, text);
    painter.setPen(colour);
    painter.drawText(area, flags, text);
}

void paintCrosshair(QPainter& painter, const QRect& area, const QPoint& at)
{
    constexpr int gap = 10;
    const int reach = area.width() + area.height() + at.manhattanLength();
    painter.setPen(colours::accent);
    for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        painter.drawLine(at + way * gap, at + way * reach);
}

void paintRuler(QPainter& painter, const QLineF& line, const QString& text)
{
    painter.setPen(guidePen());
    painter.drawLine(line);
    for (const QPointF& end : {line.p1(), line.p2()})
        painter.drawEllipse(end, 2.5, 2.5);
    const QPointF right = line.x2() > line.x1() ? line.p2() : line.p1();
    drawCaption(painter, QRect(right.toPoint() + QPoint(8, 0), QSize(1, 1)), Qt::AlignVCenter, text,
                guidePen().color());
}

} // namespace

QPen guidePen(Qt::PenStyle style)
{
    return {colours::preview, 1.2, style};
}

void paintSlice(QPainter& painter, const QImage& picture, const ViewState& state, ViewPlane& plane,
                const QTransform& toScreen)
{
    const QPainterStateGuard guard(&painter);
    painter.setTransform(QTransform::fromTranslate(-0.5, -0.5) * toScreen);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QPointF(), picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const Appearance& appearance = state.appearance();
    if (!appearance.masks)
        return;
    const std::vector<Overlay> overlays = state.overlays();
    for (std::size_t i = 0; i < overlays.size(); ++i) {
        const MaskPicture& mask = state.picturesOn(plane)[i];
        if (appearance.fill)
            painter.drawImage(mask.origin, mask.fill);
        // A wider pen costs many times as much, and is needed only where pixels are tiny.
        QPen pen(overlays[i].colour, std::floor(painter.device()->devicePixelRatioF()),
                 Qt::SolidLine, Qt::FlatCap);
        pen.setCosmetic(true);
        if (overlays[i].dashed)
            pen.setDashPattern({5, 3});
        painter.setPen(pen);
        for (qsizetype k = 0;
             k < mask.outlines.size() && (appearance.outline || overlays[i].dashed); ++k)
            painter.drawPolyline(mask.outlines[k]);
    }
}

void paintGuides(QPainter& painter, const QRect& area, const ViewState& state,
                 const ViewPlane& plane, const QTransform& toScreen)
{
    const QPainterStateGuard guard(&painter);
    const auto onScreen = [&](const Vec3& point) {
        const Vec3 index = plane.indexOf(point);
        return toScreen.map(QPointF(index.x, index.y));
    };
    if (state.crosshair())
        paintCrosshair(painter, area, onScreen(*state.crosshair()).toPoint());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(140, 190, 240, 150), 1, Qt::DashLine));
    for (const auto& other : state.planes()) {
        if (const auto line = plane.lineOf(*other); line && state.appearance().referenceLines)
            painter.drawLine(toScreen.map(*line));
    }
    for (const auto& [from, to] : state.rulers()) {
        if (std::abs(plane.indexOf(from).z) < 0.5 && std::abs(plane.indexOf(to).z) < 0.5)
            paintRuler(painter, {onScreen(from), onScreen(to)},
                       QString::number((to - from).length(), 'f', 1) + ' ' +
                           term(plane.grid.unit()));
    }
    state.tool().paint(painter, plane, toScreen);
}

void paintOrientation(QPainter& painter, const QRect& area, const Vec3& right, const Vec3& down)
{
    const QRect inner = area - captionMargins;
    drawCaption(painter, inner, Qt::AlignLeft | Qt::AlignVCenter, lettersFor(right * -1));
    drawCaption(painter, inner, Qt::AlignRight | Qt::AlignVCenter, lettersFor(right));
    drawCaption(painter, inner, Qt::AlignHCenter | Qt::AlignTop, lettersFor(down * -1));
    drawCaption(painter, inner, Qt::AlignHCenter | Qt::AlignBottom, lettersFor(down));
}

void paintCaptions(QPainter& painter, const QRect& area, const ViewPlane& plane,
                   const QTransform& toScreen, const QString& readout)
{
    const QRect inner = area - captionMargins;
    const Geometry& grid = plane.grid;
    drawCaption(painter, inner, Qt::AlignLeft | Qt::AlignBottom, readout);
    if (grid.hasDepth() && grid.calibrated) // other images have no orientation in the patient
        paintOrientation(painter, area, grid.axes[0], grid.axes[1]);
    if (grid.size[2] > 1) {
        const QString form =
            grid.timeAxis ? Captions::tr("Frame %1/%2") : Captions::tr("Slice %1/%2");
        drawCaption(painter, inner, Qt::AlignLeft | Qt::AlignTop,
                    form.arg(plane.slice + 1).arg(grid.size[2]));
    }

    const double perUnit = toScreen.m11() / grid.spacing.x;
    const double longest = area.width() / 4.0 / perUnit;
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    const double length = decade * (longest >= 5 * decade ? 5 : longest >= 2 * decade ? 2 : 1);
    const int pixels = qRound(length * perUnit);
    painter.fillRect(inner.right() - pixels, inner.bottom() - 3, pixels, 2, colours::text);
    drawCaption(painter, inner.adjusted(0, 0, 0, -6), Qt::AlignRight | Qt::AlignBottom,
                QString::number(length) + ' ' + term(grid.unit()));
}

} // namespace gynseg
