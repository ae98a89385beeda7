#include "charts/Diagram.h"

#include "charts/Marks.h"

namespace twinscope {

std::unique_ptr<Diagram> diagramOf(const Drawing& drawing, ChartStyle style, int width)
{
    // An axis or a legend has one font for all its labels.
    if (const auto* map = std::get_if<Heatmap>(&drawing)) {
        style.font = literalFont(style.font, map->rows + map->columns);
        return map->rows.isEmpty() ? nullptr : heatDiagram(*map, style, width);
    }
    const auto& chart = std::get<Chart>(drawing);
    QStringList labels = chart.series;
    for (const ChartRow& row : chart.rows)
        labels << row.label;
    style.font = literalFont(style.font, labels << chart.valueTitle.title << chart.xTitle.title);
    const auto make = chart.kind == Chart::Dots ? dotDiagram : hasRows(chart) ? barDiagram : pointDiagram;
    return chart.rows.isEmpty() ? nullptr : make(chart, style, width);
}

} // namespace twinscope
