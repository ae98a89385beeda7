#pragma once

#include "present/blocks/Chart.h"

namespace twinscope {

/// An axis, in the units of the chart's values, with ticks at the multiples of `step`.
struct Scale {
    double low = 0;
    double high = 1;
    double step = 1;
    double factor = 1; ///< From a value to the number that is printed.

    /// Covers `extent`. Unless `exact`, it goes on to a tick at each end.
    static Scale over(Interval extent, double factor, bool exact = false);

    /// From 0 at the low end to 1 at the high end. Values beyond an end are at that end.
    double share(double value) const;
    QList<double> ticks() const;
    QString text(double tick) const;
};

/// All that the axis of the values must show.
Interval valueExtent(const Chart& chart);

Scale valueScale(const Chart& chart);

/// Of a Scatter, Curve or Cloud.
Scale xScale(const Chart& chart);

Scale colourScale(const Heatmap& map);

/// The row's mark for this series, if it has one that can be drawn.
const Mark* markOf(const ChartRow& row, int series);

/// The mark's interval and its value together.
Interval spanOf(const Mark& mark);

} // namespace twinscope
