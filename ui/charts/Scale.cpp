#include "charts/Scale.h"

#include "present/blocks/ChartTable.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

constexpr double slack = 1e-9;

void widen(Interval& extent, double value)
{
    if (std::isfinite(value))
        extent = {std::min(extent.low, value), std::max(extent.high, value)};
}

} // namespace

Scale Scale::over(Interval extent, double factor, bool exact)
{
    // A share is shown over one point at least, so that a trifle never looks large.
    if (factor > 1 || extent.high - extent.low < slack)
        extent.high = std::max(extent.high, extent.low + 1 / factor);
    const double rough = (extent.high - extent.low) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double digit = rough / power - slack;
    const double step = power * (digit > 5 ? 10 : digit > 2 ? 5 : digit > 1 ? 2 : 1);
    if (exact)
        return {extent.low, extent.high, step, factor};
    return {step * std::floor(extent.low / step + slack), step * std::ceil(extent.high / step - slack), step,
            factor};
}

double Scale::share(double value) const
{
    return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

QList<double> Scale::ticks() const
{
    QList<double> result;
    const double first = std::ceil(low / step - slack);
    for (int index = 0; index < 12 && first + index <= high / step + slack; ++index)
        result << (first + index) * step;
    return result;
}

QString Scale::text(double tick) const
{
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step * factor) - slack)));
    return QLocale().toString(tick * factor + 0.0, 'f', decimals).replace(u'-', u'\u2212');
}

Interval valueExtent(const Chart& chart)
{
    if (chart.range && chart.kind == Chart::Curve)
        return *chart.range;
    const double anchor = chart.kind == Chart::Dots || chart.kind == Chart::Cloud ? chart.reference : 0;
    Interval extent = chart.range.value_or(Interval{anchor, anchor});
    widen(extent, anchor);
    widen(extent, chart.reference);
    for (const double threshold : chart.thresholds)
        widen(extent, threshold);
    for (const ChartRow& row : chart.rows) {
        Interval stack{0, 0};
        for (int series = 0; series < row.marks.size(); ++series) {
            const Mark* mark = markOf(row, series);
            if (mark)
                (mark->value < 0 ? stack.low : stack.high) += mark->value;
            const Interval span =
                !mark || chart.kind == Chart::Stacked ? Interval{anchor, anchor} : spanOf(*mark);
            widen(extent, chart.kind == Chart::Stacked ? stack.low : span.low);
            widen(extent, chart.kind == Chart::Stacked ? stack.high : span.high);
        }
        widen(extent, row.threshold.value_or(anchor));
        if (chart.kind == Chart::Cloud)
            widen(extent, row.x);
    }
    return extent;
}

Scale valueScale(const Chart& chart)
{
    return Scale::over(valueExtent(chart), axisFactor(chart), chart.kind == Chart::Curve && chart.range);
}

Scale xScale(const Chart& chart)
{
    if (chart.kind == Chart::Cloud)
        return valueScale(chart);
    Interval extent{0, 0};
    for (const ChartRow& row : chart.rows)
        widen(extent, row.x);
    if (chart.kind == Chart::Scatter) // Room for the last label.
        extent.high += 0.05 * (extent.high - extent.low);
    return Scale::over(extent, axisFactor(chart), chart.kind == Chart::Curve);
}

Scale colourScale(const Heatmap& map)
{
    const double reach = std::max(map.reach, 0.01);
    return Scale::over({map.centre - (map.isSigned ? reach : 0), map.centre + reach}, 100, true);
}

const Mark* markOf(const ChartRow& row, int series)
{
    const bool drawn = series < row.marks.size() && row.marks[series] &&
                       std::isfinite(row.marks[series]->value) && std::isfinite(row.x);
    return drawn ? &*row.marks[series] : nullptr;
}

Interval spanOf(const Mark& mark)
{
    const Interval interval = mark.interval.value_or(Interval{mark.value, mark.value});
    return {std::min(mark.value, interval.low), std::max(mark.value, interval.high)};
}

} // namespace twinscope
