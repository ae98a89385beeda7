#pragma once

#include "core/Random.h"
#include "core/Tr.h"
#include "present/blocks/Chart.h"
#include "stats/Resampling.h"
#include "tables/TableData.h"

#include <array>

// Measures that are worked out from totals over units, such as a ratio of counts.
namespace twinscope {

struct PooledValue {
    std::optional<double> value;
    std::optional<Interval> interval;

    bool excludes(double neutral) const
    {
        return interval && (interval->low > neutral || interval->high < neutral);
    }

    std::optional<Mark> mark(const QString& text) const
    {
        return value ? std::optional(Mark{*value, interval, text}) : std::nullopt;
    }

    /// "75.0% (61.0% to 88.0%)", or a dash.
    TableValue cell(QString (*format)(double)) const
    {
        if (!value)
            return {QStringLiteral("–")};
        if (!interval)
            return {format(*value), value};
        return {Tr::tr("%1 (%2 to %3)").arg(format(*value), format(interval->low), format(interval->high)),
                value};
    }
};

inline std::optional<double> quotient(double part, double whole)
{
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

template <std::size_t Totals>
void addTotals(std::array<double, Totals>& sum, const std::array<double, Totals>& unit)
{
    for (std::size_t i = 0; i < Totals; ++i)
        sum[i] += unit[i];
}

/// Each measure of the units' totals, with the interval of drawing whole units again. A draw in which a
/// measure is undefined is left out, and beyond 5% of such draws there is no interval. Nor is there one for a
/// single unit.
template <std::size_t Totals, std::size_t Count>
std::array<PooledValue, Count>
poolUnits(const std::vector<std::array<double, Totals>>& units, int resamples,
          std::array<std::optional<double>, Count> (*measure)(const std::array<double, Totals>&))
{
    std::array<Column, Count> draws;
    const auto count = static_cast<std::uint32_t>(units.size());
    Random random(0);
    for (int draw = 0; draw < resamples && count > 1; ++draw) {
        std::array<double, Totals> sum{};
        for (std::uint32_t i = 0; i < count; ++i)
            addTotals(sum, units[random.below(count)]);
        const auto values = measure(sum);
        for (std::size_t i = 0; i < Count; ++i) {
            if (values[i])
                draws[i].push_back(*values[i]);
        }
    }
    std::array<double, Totals> sum{};
    for (const auto& unit : units)
        addTotals(sum, unit);
    const auto values = measure(sum);
    std::array<PooledValue, Count> pooled;
    for (std::size_t i = 0; i < Count; ++i) {
        pooled[i].value = values[i];
        if (values[i] && std::ssize(draws[i]) * 20 >= resamples * 19)
            pooled[i].interval = drawInterval(std::move(draws[i]));
    }
    return pooled;
}

} // namespace twinscope
