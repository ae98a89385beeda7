#pragma once

#include "present/blocks/Chart.h"

// Which of a chart's marks can be drawn, and how far they reach.
namespace twinscope {

inline bool hasRows(const Chart& chart)
{
    return chart.kind == Chart::Bars || chart.kind == Chart::Dots || chart.kind == Chart::Stacked;
}

/// Each row then has one mark, and its `group` names the series.
inline bool hasPoints(const Chart& chart)
{
    return chart.kind == Chart::Scatter || chart.kind == Chart::Cloud;
}

/// At least one, even where no series is named.
int seriesCount(const Chart& chart);

/// Those that have a mark, in their order.
QList<int> drawnSeries(const Chart& chart);

/// The row's mark in this series, if it has one that can be drawn.
const Mark* markOf(const Chart& chart, qsizetype row, int series);

/// The mark's interval and its value together.
Interval spanOf(const Mark& mark);

/// All that the axis of the values must show. It is never empty.
Interval valueExtent(const Chart& chart);

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
double roundStep(double rough);

} // namespace twinscope
