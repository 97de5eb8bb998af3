#include "core/render/plot_frame.h"

#include <algorithm>

namespace gynseg {

namespace {
constexpr int line = FigureCanvas::lineHeight;
} // namespace

PlotFrame::Axis::Axis(const std::vector<double>& values)
{
    const auto [least, most] =
        values.empty() ? std::ranges::minmax_result{0.0, 1.0} : std::ranges::minmax(values);
    const double room =
        std::max({0.06 * (most - least), 1e-5 * std::abs(most), most > least ? 0.0 : 0.5});
    low = least - room;
    high = most + room;
}

std::vector<double> PlotFrame::Axis::ticks() const
{
    const double rough = (high - low) / 7;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
    std::vector<double> all;
    for (auto i = qRound64(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i)
        all.push_back(static_cast<double>(i) * step);
    return all;
}

QRectF PlotFrame::roomIn(const FigureCanvas& canvas)
{
    return canvas.area.adjusted(100, 0, -20, -2 * line - 4);
}

void PlotFrame::paint(FigureCanvas& canvas, const QString& across, const QString& up) const
{
    const Inks& inks = canvas.inks;
    QPainter& painter = canvas.painter;
    painter.fillRect(m_box, canvas.tint(0.03));
    for (const double tick : m_hasAcross ? m_across.ticks() : std::vector<double>()) {
        canvas.rule({x(tick), m_box.top(), x(tick), m_box.bottom()}, canvas.tint(0.14));
        canvas.write({x(tick) - 45, m_box.bottom() + 2, 90, line}, Qt::AlignHCenter,
                     QString::number(tick), inks.muted);
    }
    for (const double tick : m_up.ticks()) {
        canvas.rule({m_box.left(), y(tick), m_box.right(), y(tick)}, canvas.tint(0.14));
        canvas.write({m_box.left() - 82, y(tick) - line / 2.0, 76, line}, Qt::AlignRight,
                     QString::number(tick), inks.muted);
    }
    canvas.write({m_box.left(), m_box.bottom() + line + 4, m_box.width(), line}, Qt::AlignHCenter,
                 across, inks.text);
    painter.save();
    painter.translate(canvas.area.left(), m_box.bottom());
    painter.rotate(-90);
    canvas.write({0, 0, m_box.height(), line}, Qt::AlignHCenter, up, inks.text);
    painter.restore();
}

} // namespace gynseg
