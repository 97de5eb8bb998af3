#include "core/render/document.h"

#include "core/base/error.h"

#include <algorithm>

namespace gynseg {

namespace {

template <typename Chart>
void addParts(std::vector<Figure>& parts, const Figure& whole, const Chart& chart,
              std::size_t linesEach)
{
    constexpr std::size_t pageLines = 56;
    const std::size_t count =
        std::max<std::size_t>(1, (chart.rows.size() * linesEach + pageLines - 1) / pageLines);
    for (std::size_t i = 0; i < count; ++i) {
        Chart part = chart;
        const auto rowAt = [&](std::size_t edge) {
            return chart.rows.begin() + edge * chart.rows.size() / count;
        };
        part.rows.assign(rowAt(i), rowAt(i + 1));
        if constexpr (std::is_same_v<Chart, IntervalChart>) {
            for (auto row = chart.rows.begin(); row != rowAt(i); ++row)
                part.groupsBefore += row->first.group != std::next(row)->first.group;
        }
        parts.push_back({i == 0 ? whole.title : Text::tr("%1 (continued)").arg(whole.title),
                         i == 0 ? whole.caption : QString(), part});
    }
}

std::vector<Figure> partsOf(const Figure& figure)
{
    std::vector<Figure> parts;
    if (const auto* intervals = std::get_if<IntervalChart>(&figure.chart))
        addParts(parts, figure, *intervals, intervals->series.size());
    else if (const auto* grid = std::get_if<GridChart>(&figure.chart))
        addParts(parts, figure, *grid, 1);
    else
        parts.push_back(figure);
    return parts;
}

} // namespace

Document Document::numbered() const
{
    Document result{title, subtitle};
    int tables = 0;
    int figures = 0;
    const auto asFigure = [&](QString& text) {
        text = Text::tr("Figure %1. %2").arg(QString::number(++figures), text);
    };
    for (auto block : blocks) {
        if (auto* figure = std::get_if<Figure>(&block)) {
            asFigure(figure->title);
            std::ranges::copy(partsOf(*figure), std::back_inserter(result.blocks));
            continue;
        }
        if (auto* table = std::get_if<Table>(&block))
            table->title = Text::tr("Table %1. %2").arg(QString::number(++tables), table->title);
        else if (auto* pictures = std::get_if<Pictures>(&block))
            asFigure(pictures->title);
        result.blocks.push_back(std::move(block));
    }
    return result;
}

} // namespace gynseg
