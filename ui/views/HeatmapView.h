#pragma once

#include "views/ChartView.h"

namespace twinscope {

class HeatmapView : public ChartView
{
    Q_OBJECT

public:
    HeatmapView() : ChartView("heatmap") {}

    void setHeatmap(const Heatmap& map) { setDrawing(map, {}, map.basis); }

    /// In the coordinates of the plot, which is the first child.
    QRect cellRect(int row, int column) const { return placeOf(row, column); }
};

} // namespace twinscope
