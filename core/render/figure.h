#pragma once

#include "core/statistics/agreement.h"

#include <QByteArray>
#include <QList>
#include <QPointF>
#include <QRectF>
#include <QString>
#include <QStringList>
#include <variant>
#include <vector>

namespace gynseg {

/// What a line of a chart is about. Lines of a group follow each other, under its name.
struct RowLabel {
    QString group;
    QString name;
    qsizetype subject = -1; ///< for the caller to tell what was clicked
};

/// Coefficients of at most 1 with their intervals, one line for each series of each row.
struct IntervalChart {
    struct Band {
        double upTo = 0;
        QString name;
    };
    QString axis;
    bool bars = false; ///< or else the marks of a forest plot
    std::vector<Band> bands;
    QStringList series;
    std::vector<std::pair<RowLabel, std::vector<std::optional<Estimate>>>> rows;
    int groupsBefore = 0; ///< in earlier parts of the same chart, for their colours
};

/// A table whose cells are shaded by coefficients of at most 1.
struct GridChart {
    struct Cell {
        std::optional<double> value;
        QString text;
    };
    QStringList columns;
    std::vector<std::pair<RowLabel, std::vector<Cell>>> rows;
};

struct PointChart {
    struct Point {
        QPointF place;
        QString name;
        qsizetype subject = -1;
    };
    QString across, up;
    std::vector<Point> points;
    /// Horizontal lines. Without any, both axes are alike and have the line of equality.
    std::vector<std::pair<double, QString>> levels;
};

/// One box of quartiles for each sample, with its values beside it.
struct BoxChart {
    struct Sample {
        QString name;
        std::vector<PointChart::Point> points; ///< each value is the place's y
    };
    QString up;
    std::vector<Sample> samples;
};

struct LineChart {
    struct Line {
        QString name; ///< lines of one name share their colour
        QList<QPointF> points;
        bool dashed = false;
    };
    QString across, up;
    std::vector<Line> lines;
};

/// Stages from top to bottom, and the groups that the last one divides into.
struct FlowChart {
    struct Stage {
        QString text;
        QStringList leaving; ///< on the way to the next
    };
    std::vector<Stage> stages;
    QStringList groups;
};

struct Figure {
    QString title;
    QString caption;
    std::variant<IntervalChart, GridChart, PointChart, BoxChart, LineChart, FlowChart> chart;
};

/// A place in a painted figure that stands for something.
struct Hotspot {
    QRectF area;
    QString tip;
    qsizetype subject = -1;
    qsizetype series = 0;
};

enum class FigureFormat { Svg, Pdf, Png };
/// On white paper. It needs a QGuiApplication, for its fonts.
QByteArray encodeFigure(const Figure& figure, FigureFormat format);

} // namespace gynseg
