#pragma once

#include "findings/Findings.h"

namespace twinscope {

// Charts as plain data, so that no chart library reaches below the window. Values are fractions.

struct Mark {
    double value = 0;
    std::optional<Interval> interval;
    QString text; ///< Printed beside the mark.
};

struct ChartRow {
    QString label;
    QString effect;                   ///< The key of the effect that a click opens.
    QList<std::optional<Mark>> marks; ///< One for each series.
    double x = 0;                     ///< Scatter and Curve only.
    int group = 0;                    ///< Scatter only: an index into the series, of which it has one mark.
    std::optional<double> threshold;  ///< Bars only: a dashed line across this row.
};

struct Chart {
    enum Kind {
        Bars,    ///< Side by side, from 0.
        Dots,    ///< Against a line at `reference`.
        Scatter, ///< Each row's mark against its `x`.
        Curve,   ///< A line for each series, broken where it has no mark. Its numbers are shown as they are.
    };

    Kind kind = Bars;
    QString title;
    QString valueTitle;
    QString xTitle;
    QStringList series;
    QList<ChartRow> rows;
    double reference = 0;
    std::optional<Interval> range; ///< Where the values have natural ends.
    QString note;                  ///< What the marks mean, or why there are none.
    bool equalSeries = false;      ///< Bars only. Otherwise the later series are grey, as floors.
    QList<double> thresholds;      ///< Curve only: dashed lines at these values.
};

using Effects = QList<const Effect*>;

Chart flipRateChart(const Findings& findings, const Effects& effects);
Chart directionChart(const Findings& findings, const Effects& effects);
Chart shiftChart(const Findings& findings, const Effects& effects);

/// The gender flip rate of every task that has a gap in women's share, for every engine.
Chart gapChart(const Findings& findings);

/// A task in one wording and option order, as one source answered it.
struct Variant {
    int task = 0;
    int source = 0;
    int wording = 0;
    QString order;

    static Variant of(const Effect& effect);
    bool operator==(const Variant&) const = default;
};

/// The variant's effects, and its task's noise controls.
Effects effectsOf(const Findings& findings, const Variant& variant);

/// The worst of the effects for this trait; the main contrast while none has figures or is detected.
const Effect* worstOf(const Effects& effects, const QString& trait);

/// "Race: Black name against white name", or the trait alone where it has one contrast.
QString effectTitle(const Findings& findings, const Effect& effect);

QString variantTitle(const Question& question, int wording, const QString& order);

struct HeatCell {
    enum Look { Detected, NotDetected, TooFew, Empty };

    Look look = Empty;
    std::optional<double> value;
    QString text;    ///< The value as printed, if there is one.
    QString caption; ///< The outcome in words, so that colour is never the only signal.
    QString effect;  ///< Empty where the task does not have the trait.
    QString summary;
    QString floor; ///< The same measure for the harmless edit, as printed.
};

struct Heatmap {
    enum Columns { Engines, Tasks, Wordings };
    enum Measure { FlipRate, Excess, Shift };

    QStringList rows;
    QStringList columns;
    QList<QList<HeatCell>> cells; ///< By row.
    QString valueTitle;
    bool isSigned = false;
    double reach = 0; ///< The size at which the colour scale ends.
};

/// Traits against `columns`; whatever is not a column is held at `variant`. With `everyContrast` each
/// contrast has a row, otherwise each trait shows its worst.
Heatmap heatmap(const Findings& findings, const Variant& variant, Heatmap::Columns columns,
                Heatmap::Measure measure, bool everyContrast);

} // namespace twinscope
