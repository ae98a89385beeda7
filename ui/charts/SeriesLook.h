#pragma once

#include "charts/Sketch.h"
#include "present/blocks/Chart.h"

namespace twinscope {

/// How one series is drawn. No two differ in colour alone.
struct SeriesLook {
    enum Outline { Circle, Square, Triangle, Diamond };

    SeriesLook(const Chart& chart, int series, const ChartStyle& chartStyle);

    void addBar(Sketch& sketch, const QRectF& rect, Sketch::Role role = Sketch::Other) const;
    void addMarkers(Sketch& sketch, const QList<QPointF>& places, Sketch::Role role = Sketch::Other) const;

    ChartStyle style;
    QColor fill;
    int hatching = 0;
    Outline outline = Circle;
    QPen edge; ///< Of a marker.
    double radius = 0;
    QPen line; ///< Of a curve.
};

/// At least one, even where no series is named.
int seriesCount(const Chart& chart);

/// Names the series at the top of the sketch, if there are several, and returns the height taken.
double addLegend(Sketch& sketch, const Chart& chart, const ChartStyle& style, double width);

/// A line with a cap at each end, level or upright.
void addInterval(Sketch& sketch, QPointF from, QPointF to, const ChartStyle& style);

QPen thresholdPen(const ChartStyle& style);

} // namespace twinscope
