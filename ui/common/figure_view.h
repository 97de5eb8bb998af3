#pragma once

#include "core/render/figure.h"

#include <QAbstractScrollArea>

namespace gynseg {

/// Shows a figure, with a tooltip for whatever is under the pointer.
class FigureView : public QAbstractScrollArea {
    Q_OBJECT

public:
    FigureView();

    void setFigure(Figure figure);
    /// As last painted, in the figure's own coordinates.
    const std::vector<Hotspot>& hotspots() const { return m_hotspots; }

signals:
    void clicked(qsizetype subject, qsizetype series);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fit();
    QPoint scrolled() const;
    const Hotspot* hotspotAt(const QPointF& place) const;

    Figure m_figure;
    QSize m_size;
    std::vector<Hotspot> m_hotspots;
};

} // namespace gynseg
