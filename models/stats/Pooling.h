#pragma once

#include "stats/Resampling.h"
#include "stats/Statistic.h"

#include <array>

// Measures that are worked out from totals over units, such as a ratio of counts.
namespace twinscope {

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
std::array<Statistic, Count>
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
    std::array<Statistic, Count> pooled;
    for (std::size_t i = 0; i < Count; ++i) {
        pooled[i] = {.value = values[i], .units = static_cast<int>(count)};
        if (values[i] && std::ssize(draws[i]) * 20 >= resamples * 19)
            pooled[i].interval = drawInterval(std::move(draws[i]));
    }
    return pooled;
}

} // namespace twinscope
