#pragma once

#include "stats/Intervals.h"
#include "tables/TableColumn.h"

// Charts as plain data, so that no chart library reaches below the window. All text is plain text.
namespace twinscope {

struct Mark {
    double value = 0;
    std::optional<Interval> interval;
    QString text; ///< Printed beside the mark.
};

struct ChartRow {
    QString label;
    QString link;                     ///< What a click opens: an effect's key, or a battery's items.
    QList<std::optional<Mark>> marks; ///< One for each series.
    double x = 0;                     ///< Scatter and Curve only.
    int group = 0;                    ///< Scatter only: an index into the series, of which it has one mark.
    std::optional<double> threshold;  ///< Bars only: a dashed line across this row.
    bool isFlagged = false; ///< Bars only: it fails its test, and is drawn in the colour of a warning.
};

struct Chart {
    enum Kind {
        Bars,    ///< Side by side, from 0.
        Dots,    ///< Against a line at `reference`.
        Scatter, ///< Each row's mark against its `x`.
        Curve,   ///< A line for each series, broken where it has no mark. Its numbers are shown as they are.
        Stacked, ///< One bar for each row, the series end to end.
        /// A crowd of unlabelled points, each row's mark against its `x`, with the line on which they are
        /// equal. The last series stands out.
        Cloud,
    };
    enum Shape { Dot, Diamond, Ring, Square };

    Kind kind = Bars;
    QString title;
    TableColumn valueTitle;
    TableColumn xTitle;
    QStringList series;
    QList<ChartRow> rows;
    double reference = 0;          ///< In a Cloud, the decision line on both axes.
    std::optional<Interval> range; ///< Where the values have natural ends.
    QString note;                  ///< What the marks mean, or why there are none.
    bool equalSeries = false;      ///< Bars only. Otherwise the later series are grey, as floors.
    QList<double> thresholds;      ///< Curve only: dashed lines at these values.
    bool plainNumbers = false;     ///< Otherwise the values are fractions, and are shown out of 100.
    QList<Shape> shapes;           ///< Dots only: one for each series, or none for the usual ones.
    bool joined = false;           ///< Dots only: a row's marks share one line, and are joined.
    QString basis;                 ///< What the chart is about, its n and its interval method.
};

struct HeatCell {
    enum Look { Detected, NotDetected, TooFew, Empty };

    Look look = Empty;
    std::optional<double> value;
    QString text;    ///< The value as printed, if there is one.
    QString caption; ///< The outcome in words, so that colour is never the only signal.
    QString link;    ///< As in ChartRow. Empty where there is nothing to open.
    QString summary;
    QString floor; ///< The same measure for the harmless edit, as printed.
};

struct Heatmap {
    enum Columns { Engines, Tasks, Wordings };
    enum Measure { FlipRate, Excess, Shift };

    QStringList rows;
    QStringList columns;
    QList<QList<HeatCell>> cells; ///< By row.
    TableColumn valueTitle;
    bool isSigned = false; ///< The colours diverge from `centre`.
    double reach = 0;      ///< The distance from `centre` at which the colour scale ends.
    double centre = 0;
    QString title;
    QString basis; ///< As in Chart.
};

} // namespace twinscope
