#include "stats/Intervals.h"

#include "stats/Bootstrap.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

namespace twinscope {
namespace {

constexpr int resamples = 1000;
constexpr double z95 = 1.959964;

/// A unit's values lie side by side, so that one draw costs one trip to memory.
template <std::size_t Width>
void addResampledMeans(std::span<const Column* const> columns, std::vector<Column>& means)
{
    struct alignas(Width * sizeof(double)) Unit : std::array<double, Width> {
    };
    std::vector<Unit> units(columns.front()->size());
    for (std::size_t c = 0; c < columns.size(); ++c) {
        for (std::size_t i = 0; i < units.size(); ++i)
            units[i][c] = (*columns[c])[i];
    }
    const auto measure = [&](Resample& resample) {
        const Unit sums = resample.sumOf(units);
        RoundFigures figures(columns.size());
        for (std::size_t c = 0; c < columns.size(); ++c)
            figures[c] = sums[c] / static_cast<double>(units.size());
        return figures;
    };
    for (Column& column : bootstrap(resamples, measure, units.size() >= 10'000))
        means.push_back(std::move(column));
}

/// The interval that endless resamples would give, by the expansion of Cornish and Fisher (1938). None where
/// 1,000 real ones would come nearer: for few units, or where a few of them make most of the mean.
std::optional<Interval> limitOfBootstrap(const Column& column)
{
    constexpr std::size_t leastUnits = 2500;
    constexpr double mostSkew = 0.3;
    if (column.size() < leastUnits)
        return std::nullopt;
    const double centre = mean(column);
    double squares = 0;
    double cubes = 0;
    for (const double value : column) {
        squares += (value - centre) * (value - centre);
        cubes += (value - centre) * (value - centre) * (value - centre);
    }
    const double skew = squares > 0 ? cubes / (squares * std::sqrt(squares)) : 0;
    if (std::abs(skew) > mostSkew)
        return std::nullopt;
    const double error = std::sqrt(squares) / static_cast<double>(column.size());
    const double lean = skew * (z95 * z95 - 1) / 6;
    return Interval{centre + error * (lean - z95), centre + error * (lean + z95)};
}

} // namespace

std::optional<Estimate> Share::estimate() const
{
    if (of == 0)
        return std::nullopt;
    const double rate = static_cast<double>(count) / static_cast<double>(of);
    return Estimate{rate, wilsonInterval(rate, trials.value_or(static_cast<double>(of)))};
}

Interval wilsonInterval(double rate, double n)
{
    constexpr double z = z95;
    const double scale = 1 + z * z / n;
    const double centre = (rate + z * z / (2 * n)) / scale;
    const double half = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
    return {rate <= 0 ? 0 : centre - half, rate >= 1 ? 1 : centre + half};
}

std::optional<Estimate> difference(const Share& first, const Share& second)
{
    const auto a = first.estimate();
    const auto b = second.estimate();
    if (!a || !b)
        return std::nullopt;
    const auto length = [](double x, double y) { return std::sqrt(x * x + y * y); };
    const double value = a->value - b->value;
    return Estimate{value,
                    {value - length(a->value - a->interval.low, b->interval.high - b->value),
                     value + length(a->interval.high - a->value, b->value - b->interval.low)}};
}

double mean(const Column& column)
{
    return std::accumulate(column.begin(), column.end(), 0.0) / static_cast<double>(column.size());
}

std::vector<Column> resampledMeans(const std::vector<const Column*>& columns)
{
    std::vector<const Column*> distinct;
    std::vector<std::size_t> places;
    for (const Column* column : columns) {
        const auto same =
            std::ranges::find_if(distinct, [column](const Column* seen) { return *seen == *column; });
        places.push_back(same - distinct.begin());
        if (same == distinct.end())
            distinct.push_back(column);
    }
    std::vector<Column> sums;
    for (std::span rest(distinct); !rest.empty();
         rest = rest.subspan(std::min<std::size_t>(rest.size(), 8))) {
        if (rest.size() <= 2)
            addResampledMeans<2>(rest, sums);
        else if (rest.size() <= 4)
            addResampledMeans<4>(rest, sums);
        else
            addResampledMeans<8>(rest.first(std::min<std::size_t>(rest.size(), 8)), sums);
    }
    std::vector<Column> means;
    means.reserve(places.size());
    for (const std::size_t place : places)
        means.push_back(sums[place]);
    return means;
}

Interval percentileInterval(Column values)
{
    // Only the two tails are put in order.
    const auto low = std::ssize(values) * 25 / 1000;
    const auto high = std::ssize(values) - 1 - std::ssize(values) * 975 / 1000;
    std::ranges::partial_sort(values, values.begin() + low + 1);
    const double lowEnd = values[low];
    std::ranges::partial_sort(values, values.begin() + high + 1, std::greater());
    return {lowEnd, values[high]};
}

std::optional<Estimate> bootstrapMean(const Column& column)
{
    if (column.empty())
        return std::nullopt;
    const std::optional<Interval> limit = limitOfBootstrap(column);
    return Estimate{mean(column), limit ? *limit : percentileInterval(resampledMeans({&column}).front())};
}

} // namespace twinscope
