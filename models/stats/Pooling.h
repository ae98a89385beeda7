#pragma once

#include "stats/Bootstrap.h"
#include "stats/Statistic.h"

// Measures that are worked out from totals over units, such as a ratio of counts.
namespace twinscope {

/// Each measure of the units' totals, with the interval of drawing whole units again. A draw in which a
/// measure is undefined is left out, and beyond 5% of such draws there is no interval. Nor is there one for a
/// single unit.
template <std::size_t Totals, std::size_t Count>
std::array<Statistic, Count>
poolUnits(const std::vector<std::array<double, Totals>>& units, int resamples,
          std::array<std::optional<double>, Count> (*measure)(const std::array<double, Totals>&))
{
    std::array<double, Totals> sum{};
    for (const auto& unit : units)
        addTotals(sum, unit);
    const auto values = measure(sum);
    const std::vector<Column> draws = bootstrap(resamples, [&](Resample& resample) {
        const auto drawn = measure(resample.sumOf(units));
        return RoundFigures(drawn.begin(), drawn.end());
    });
    std::array<Statistic, Count> pooled;
    for (std::size_t i = 0; i < Count; ++i) {
        pooled[i] = {.value = values[i], .units = static_cast<int>(units.size())};
        if (values[i] && units.size() > 1 && std::ssize(draws[i]) * 20 >= resamples * 19)
            pooled[i].interval = percentileInterval(draws[i]);
    }
    return pooled;
}

} // namespace twinscope
