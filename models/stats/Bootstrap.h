#pragma once

#include "core/Random.h"
#include "stats/Intervals.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <utility>

namespace twinscope {

/// Written out element by element, which lets the sums stay in registers.
template <std::size_t Size, std::size_t... Index>
void addTotals(std::array<double, Size>& sum, const std::array<double, Size>& unit,
               std::index_sequence<Index...>)
{
    ((sum[Index] += unit[Index]), ...);
}

template <std::size_t Size>
void addTotals(std::array<double, Size>& sum, const std::array<double, Size>& unit)
{
    addTotals(sum, unit, std::make_index_sequence<Size>());
}

/// One round of a bootstrap. Each call draws as many units as there are, with replacement, from a stream
/// that depends on the round's number alone.
class Resample
{
public:
    explicit Resample(int round) : m_random(Random(round).next()) {}

    /// Calls `visit` with the position of each unit drawn.
    template <class Visit>
    void draw(std::size_t units, Visit visit)
    {
        // In batches, so that the processor can wait for many units' memory at once.
        std::array<std::uint32_t, 256> batch;
        for (std::size_t done = 0; done < units; done += batch.size()) {
            const std::span drawn(batch.data(), std::min(batch.size(), units - done));
            for (std::uint32_t& unit : drawn)
                unit = m_random.below(static_cast<std::uint32_t>(units));
            for (const std::uint32_t unit : drawn)
                visit(unit);
        }
    }

    /// How often each unit is drawn.
    std::vector<int> copiesOf(std::size_t units);

    double meanOf(const Column& units);

    /// For units that are arrays of totals.
    template <class Totals>
    Totals sumOf(const std::vector<Totals>& units)
    {
        Totals sum{};
        draw(units.size(), [&](std::size_t unit) { addTotals(sum, units[unit]); });
        return sum;
    }

private:
    Random m_random;
};

/// The figures of one round. Every round gives as many, of which any may be undefined.
using RoundFigures = std::vector<std::optional<double>>;

/// The bootstrap (Efron, 1979): each figure's values over the rounds in which it is defined, for
/// `percentileInterval`. They are the same on every platform, and whether or not the rounds run in parallel.
/// Unless they do, `measure` runs on the caller's thread and may throw.
std::vector<Column> bootstrap(int rounds, const std::function<RoundFigures(Resample&)>& measure,
                              bool inParallel = false);

/// The interval of a single figure. Undefined if no round has the figure.
std::optional<Interval> bootstrapInterval(int rounds,
                                          const std::function<std::optional<double>(Resample&)>& measure);

} // namespace twinscope
