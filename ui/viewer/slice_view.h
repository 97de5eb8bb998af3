#pragma once

#include "ui/viewer/case_images.h"
#include "ui/viewer/view_state.h"

#include <QWidget>

namespace gynseg {

/// One sequence, resliced onto the shared slice. It paints without OpenGL, and turns mouse input
/// into changes of the ViewState.
class SliceView : public QWidget {
    Q_OBJECT

public:
    explicit SliceView(ViewState& state);

    void setSequence(SequenceImage sequence);
    const SequenceImage& sequence() const { return m_sequence; }
    void resetWindow();
    /// From continuous indices of the shared grid to this widget's coordinates.
    QTransform gridToWidget() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QPointF toGrid(const QPointF& position) const
    {
        return gridToWidget().inverted().map(position);
    }
    void dragLeft(const QMouseEvent& event, const QPointF& moved);
    void updatePicture();
    QString readout() const;

    ViewState& m_state;
    SequenceImage m_sequence;
    Window m_defaultWindow;
    std::vector<float> m_values; ///< of m_valuesSlice
    int m_valuesSlice = -1;
    QImage m_picture;
    QPointF m_lastPosition;
    QPointF m_pressPoint;
    bool m_dragging = false; ///< the left button went down on this sequence
    int m_wheelRest = 0;
};

} // namespace gynseg
