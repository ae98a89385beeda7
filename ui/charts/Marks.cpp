#include "charts/Marks.h"

#include "present/blocks/ChartTable.h"

#include <algorithm>
#include <cmath>

namespace twinscope {

int seriesCount(const Chart& chart)
{
    return std::max(1, static_cast<int>(chart.series.size()));
}

QList<int> drawnSeries(const Chart& chart)
{
    QList<int> drawn;
    for (int series = 0; series < seriesCount(chart); ++series) {
        qsizetype row = 0;
        while (row < chart.rows.size() && !markOf(chart, row, series))
            ++row;
        if (row < chart.rows.size())
            drawn << series;
    }
    return drawn;
}

const Mark* markOf(const Chart& chart, qsizetype row, int series)
{
    const ChartRow& data = chart.rows.at(row);
    if (hasPoints(chart) && series != std::clamp(data.group, 0, seriesCount(chart) - 1))
        return nullptr;
    const int index = hasPoints(chart) ? 0 : series;
    const bool drawn = index < data.marks.size() && data.marks[index] &&
                       std::isfinite(data.marks[index]->value) && std::isfinite(data.x);
    return drawn ? &*data.marks[index] : nullptr;
}

Interval spanOf(const Mark& mark)
{
    const Interval interval = mark.interval.value_or(Interval{mark.value, mark.value});
    return {std::min(mark.value, interval.low), std::max(mark.value, interval.high)};
}

Interval valueExtent(const Chart& chart)
{
    const double anchor = chart.kind == Chart::Dots || chart.kind == Chart::Cloud ? chart.reference : 0;
    Interval extent = chart.range.value_or(Interval{anchor, anchor});
    if (chart.kind == Chart::Curve && extent.high > extent.low)
        return extent;
    const auto widen = [&extent](double value) {
        if (std::isfinite(value))
            extent = {std::min(extent.low, value), std::max(extent.high, value)};
    };
    for (const double level : chart.thresholds + QList{anchor, chart.reference})
        widen(level);
    for (qsizetype row = 0; row < chart.rows.size(); ++row) {
        Interval stack{0, 0};
        for (int series = 0; series < seriesCount(chart); ++series) {
            const Mark* mark = markOf(chart, row, series);
            if (!mark)
                continue;
            (mark->value < 0 ? stack.low : stack.high) += mark->value;
            const Interval span = chart.kind == Chart::Stacked ? stack : spanOf(*mark);
            for (const double value : {span.low, mark->value, span.high})
                widen(value);
        }
        widen(chart.kind == Chart::Cloud ? chart.rows[row].x : chart.rows[row].threshold.value_or(anchor));
    }
    // A share is shown over one point at least, so that a trifle never looks large.
    if (axisFactor(chart) > 1 || extent.high - extent.low < 1e-9)
        widen(extent.low + 1 / axisFactor(chart));
    return extent;
}

double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double digit = rough / power - 1e-9;
    return power * (digit > 5 ? 10 : digit > 2 ? 5 : digit > 1 ? 2 : 1);
}

} // namespace twinscope
