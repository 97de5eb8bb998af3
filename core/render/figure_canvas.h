#pragma once

#include "core/render/figure.h"

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QPainter>
#include <QSize>

namespace gynseg {

struct Inks {
    QColor paper = Qt::white;
    QColor text{0x1b, 0x1e, 0x24};
    QColor muted{0x5a, 0x62, 0x70};
};

/// The size at which nothing is crowded, for a figure that is at least this wide.
QSize sizeOf(const Figure& figure, int width = 900);
std::vector<Hotspot> paintFigure(QPainter& painter, const Figure& figure, const QSize& size,
                                 const Inks& inks = {});

/// What the painters of charts share.
struct FigureCanvas {
    static constexpr int lineHeight = 18;
    static QFont font(bool bold = false);
    static int widthOf(const QString& text, bool bold = false);

    /// Okabe and Ito's, which are told apart with any colour vision.
    static QColor colourOf(qsizetype series);

    /// One line, cut short if need be.
    void write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& colour,
               bool bold = false);
    void rule(const QLineF& line, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);
    /// The paper with this share of the text's colour.
    QColor tint(double share) const;

    QPainter& painter;
    Inks inks;
    QRectF area; ///< below the title
    std::vector<Hotspot> hotspots;
};

QSize leastSize(const IntervalChart& chart);
QSize leastSize(const GridChart& chart);
QSize leastSize(const PointChart& chart);
QSize leastSize(const BoxChart& chart);
QSize leastSize(const LineChart& chart);
QSize leastSize(const FlowChart& chart);
void paintChart(FigureCanvas& canvas, const IntervalChart& chart);
void paintChart(FigureCanvas& canvas, const BoxChart& chart);
void paintChart(FigureCanvas& canvas, const LineChart& chart);
void paintChart(FigureCanvas& canvas, const FlowChart& chart);
void paintChart(FigureCanvas& canvas, const GridChart& chart);
void paintChart(FigureCanvas& canvas, const PointChart& chart);

} // namespace gynseg
