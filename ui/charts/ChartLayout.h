#pragma once

#include "charts/Scale.h"
#include "charts/Sketch.h"

// Where everything in a chart goes, on screen and on paper alike. Titles and notes are the caller's. A
// `height` of 0 asks for the natural one; any other is met as nearly as the text allows.
namespace twinscope {

struct ChartLayout {
    struct Target {
        int row = 0;
        int series = 0;
        QRectF place; ///< A bar, or a point.
    };

    /// Of a Scatter, Curve or Cloud.
    QPointF position(double across, double up) const
    {
        return {plot.left() + x.share(across) * plot.width(), plot.bottom() - y.share(up) * plot.height()};
    }

    Sketch sketch;
    QRectF plot;
    Scale x;
    Scale y;
    QList<Target> targets;
    double rowFill = 0; ///< The part of an even row's height that its bars take up.
};

inline bool hasRows(const Chart& chart)
{
    return chart.kind == Chart::Bars || chart.kind == Chart::Dots || chart.kind == Chart::Stacked;
}

ChartLayout layOutRows(const Chart& chart, const ChartStyle& style, double width, double height);
ChartLayout layOutPlot(const Chart& chart, const ChartStyle& style, double width, double height);

inline ChartLayout layOut(const Chart& chart, const ChartStyle& style, double width, double height = 0)
{
    return (hasRows(chart) ? layOutRows : layOutPlot)(chart, style, width, height);
}

/// Prints the scale's numbers along a level line, leaving some out where they would touch.
void addTicks(Sketch& sketch, const Scale& scale, const QLineF& along, Qt::Alignment side,
              const ChartStyle& style);

/// How far a number at either end of the scale reaches beyond it.
double tickOverhang(const Scale& scale, const ChartStyle& style);

struct HeatmapLayout {
    Sketch sketch;
    QList<QList<QRectF>> cells; ///< By row.
};

HeatmapLayout layOut(const Heatmap& map, const ChartStyle& style, double width, double height = 0);

/// Below this, the cells' text would not fit.
double leastWidth(const Heatmap& map, const ChartStyle& style);

/// `share` is a place on `colourScale`.
QColor heatColour(const Heatmap& map, double share);

/// Invalid for a cell that is not filled.
QColor heatColour(const Heatmap& map, const HeatCell& cell);

} // namespace twinscope
