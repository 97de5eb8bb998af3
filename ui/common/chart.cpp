#include "ui/common/chart.h"

#include "ui/common/widgets.h"

#include <qwt_plot_canvas.h>
#include <qwt_plot_layout.h>
#include <qwt_scale_widget.h>
#include <qwt_text.h>

namespace gynseg {

Chart::Chart(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    auto* plain = new QwtPlotCanvas;
    plain->setFrameStyle(QFrame::NoFrame);
    setCanvas(plain);
    setCanvasBackground(colours::base);
    setContentsMargins(8, 8, 12, 8);
    setMinimumSize(320, 200); // Qwt's own grows with the ticks, and with it the window
    plotLayout()->setAlignCanvasToScales(true);
    for (const QwtAxisId axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        setAxisFont(axis, font());
        setAxisMaxMinor(axis, 0);
        axisScaleDraw(axis)->enableComponent(QwtAbstractScaleDraw::Backbone, false);
        axisScaleDraw(axis)->setTickLength(QwtScaleDiv::MajorTick, 4);
    }
}

void Chart::labelAxis(QwtAxisId axis, const QString& label)
{
    QwtText title(label, QwtText::PlainText);
    title.setFont(font());
    title.setColor(colours::muted);
    setAxisTitle(axis, title);
}

} // namespace gynseg
