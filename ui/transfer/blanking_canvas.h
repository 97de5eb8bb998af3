#pragma once

#include <QImage>
#include <QWidget>
#include <optional>

namespace gynseg {

/// A frame with what would be blanked hatched over it. Dragging draws a rectangle, and so do the
/// arrow keys, with the space bar at both corners.
class BlankingCanvas : public QWidget {
    Q_OBJECT

public:
    BlankingCanvas();

    /// `blanked` has the frame's size; each pixel that is not transparent goes.
    void setFrame(const QImage& frame, const QImage& blanked);

signals:
    /// In fractions of the frame's width and height.
    void rectangleDrawn(const QRectF& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

private:
    void finishRectangle();
    QRectF frameArea() const;

    QImage m_frame;
    QImage m_blanked;
    QRectF m_drag;
    std::optional<QPointF> m_cursor; ///< of the keys
    bool m_anchored = false;         ///< they have set a first corner
};

} // namespace gynseg
