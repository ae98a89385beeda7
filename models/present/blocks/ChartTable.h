#pragma once

#include "present/blocks/Chart.h"
#include "tables/TableData.h"

// The numbers behind a chart, one row for each mark or cell, in the units that its axes name.
namespace twinscope {

TableData tableOf(const Chart& chart);
TableData tableOf(const Heatmap& map);

/// From a chart's values to the numbers on its axes.
inline double axisFactor(const Chart& chart)
{
    return chart.plainNumbers || chart.kind == Chart::Curve ? 1 : 100;
}

/// "6.92", with up to four significant digits but every digit before the point.
QString axisNumberText(double value);

} // namespace twinscope
