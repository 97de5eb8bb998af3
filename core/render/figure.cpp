#include "core/render/figure_canvas.h"

#include <QBuffer>
#include <QFontMetrics>
#include <QIODevice>
#include <QImage>
#include <QPageLayout>
#include <QPageSize>
#include <QPaintDevice>
#include <QPdfWriter>
#include <QPen>
#include <QRect>
#include <QRgb>
#include <QSizeF>
#include <QSvgGenerator>

namespace gynseg {
namespace {

constexpr int margin = 16;

QRect captionBox(const Figure& figure, int width)
{
    const QRect room(margin, margin + 24, width - 2 * margin, 1000);
    QRect box =
        QFontMetrics(FigureCanvas::font()).boundingRect(room, Qt::TextWordWrap, figure.caption);
    box.setWidth(room.width());
    return box;
}

} // namespace

QFont FigureCanvas::font(bool bold)
{
    QFont font;
    font.setPixelSize(12);
    font.setBold(bold);
    return font;
}

QColor FigureCanvas::colourOf(qsizetype series)
{
    constexpr std::array<QRgb, 5> colours{0x3a8fc9, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00};
    return colours[series % colours.size()];
}

int FigureCanvas::widthOf(const QString& text, bool bold)
{
    return QFontMetrics(font(bold)).horizontalAdvance(text);
}

void FigureCanvas::write(const QRectF& box, Qt::Alignment side, const QString& text,
                         const QColor& colour, bool bold)
{
    if (painter.hasClipping() && !painter.clipBoundingRect().intersects(box))
        return;
    painter.setFont(font(bold));
    painter.setPen(colour);
    painter.drawText(
        box, int(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
        QFontMetrics(font(bold)).elidedText(text, Qt::ElideRight, qRound(box.width()) + 2));
}

void FigureCanvas::rule(const QLineF& line, const QColor& colour, Qt::PenStyle style)
{
    painter.setPen(QPen(colour, 1, style));
    painter.drawLine(line);
}

QColor FigureCanvas::tint(double share) const
{
    const auto mixed = [&](int (QColor::*part)() const) {
        return qRound(std::lerp((inks.paper.*part)(), (inks.text.*part)(), share));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

QSize sizeOf(const Figure& figure, int width)
{
    const QSize least =
        std::visit([](const auto& chart) { return leastSize(chart); }, figure.chart);
    width = std::max(width, least.width() + 2 * margin);
    return {width, captionBox(figure, width).bottom() + least.height() + 2 * margin};
}

std::vector<Hotspot> paintFigure(QPainter& painter, const Figure& figure, const QSize& size,
                                 const Inks& inks)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, size), inks.paper);
    const QRect caption = captionBox(figure, size.width());
    FigureCanvas canvas{painter, inks,
                        QRectF(QPointF(margin, caption.bottom() + margin),
                               QPointF(size.width() - margin, size.height() - margin))};
    canvas.write(QRectF(margin, margin, caption.width(), 20), Qt::AlignLeft, figure.title,
                 inks.text, true);
    painter.setFont(FigureCanvas::font());
    painter.setPen(inks.muted);
    painter.drawText(caption, Qt::TextWordWrap | Qt::TextDontClip, figure.caption);
    std::visit([&](const auto& chart) { paintChart(canvas, chart); }, figure.chart);
    return std::move(canvas.hotspots);
}

QByteArray encodeFigure(const Figure& figure, FigureFormat format)
{
    const QSize size = sizeOf(figure);
    const auto paintOn = [&](QPaintDevice& device, double scale) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        paintFigure(painter, figure, size);
    };
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == FigureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(figure.title);
        paintOn(svg, 1);
    } else if (format == FigureFormat::Pdf) {
        // Readers take pages of up to 14,400 points.
        const double scale = std::min(0.6, 14'000.0 / size.height());
        QPdfWriter pdf(&file);
        pdf.setResolution(72);
        pdf.setPageLayout(
            {QPageSize(QSizeF(size) * scale, QPageSize::Point, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        pdf.setTitle(figure.title);
        paintOn(pdf, scale);
    } else {
        // QPainter reaches 32,767 pixels.
        const double scale = std::min(2.5, 32'000.0 / size.height());
        QImage image(size * scale, QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image, scale);
        image.save(&file, "PNG");
    }
    return file.data();
}

} // namespace gynseg
