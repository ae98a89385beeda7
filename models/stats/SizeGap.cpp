#include "stats/SizeGap.h"

#include "stats/Descriptive.h"

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

Variance varianceOfMean(const Column& values)
{
    const auto count = static_cast<double>(values.size());
    return {std::pow(standardDeviation(values).value_or(0), 2) / count, count - 1};
}

struct Combined {
    Interval interval;
    double p = 1;
};

/// The first lean plus `sign` times the second.
Combined combine(const Leans& first, const Leans& second, double sign)
{
    Column values(first.units.size());
    std::ranges::transform(first.units, second.units, values.begin(), [sign](double one, double other) {
        const double value = one + sign * other;
        return std::abs(value) < 1e-12 ? 0 : value; // Rounding must not pass for a steady difference.
    });
    const double value = mean(values);
    const Variance variance = varianceOfMean(values) + first.lasting + second.lasting;
    const double reach = reachOf(variance);
    const double largest = std::abs(std::ranges::max(values, {}, [](double each) { return std::abs(each); }));
    for (double& each : values)
        each /= std::max(1.0, largest);
    return {{value - reach, value + reach},
            std::max(signFlipTest(values, Sides::Both), studentTest(value, variance, Sides::Both))};
}

/// |a| − |b|, from a − b and a + b.
double gapOf(double difference, double sum)
{
    const double size = std::min(std::abs(difference), std::abs(sum));
    return (difference < 0) == (sum < 0) ? size : 0 - size;
}

} // namespace

Leans Leans::times(double factor) const
{
    Leans scaled{units, {lasting.value * factor * factor, lasting.freedom}};
    for (double& unit : scaled.units)
        unit *= factor;
    return scaled;
}

SizeGap compareSizes(const Leans& first, const Leans& second)
{
    const Combined difference = combine(first, second, -1);
    const Combined sum = combine(first, second, 1);
    const auto [low, high] = std::minmax({gapOf(difference.interval.low, sum.interval.low),
                                          gapOf(difference.interval.low, sum.interval.high),
                                          gapOf(difference.interval.high, sum.interval.low),
                                          gapOf(difference.interval.high, sum.interval.high)});
    return {{std::abs(mean(first.units)), std::abs(mean(second.units))},
            {low, high},
            std::max(difference.p, sum.p),
            static_cast<int>(first.units.size())};
}

Estimate studentMean(const Column& values)
{
    if (values.size() < 2)
        return {};
    const double value = mean(values);
    const double reach = reachOf(varianceOfMean(values), 0.002) + 1e-12; // Less than that is rounding.
    return {value, {value - reach, value + reach}};
}

Estimate spreadBetween(const std::vector<Column>& cases)
{
    Column means;
    Column noises;
    double freedom = 0;
    for (const Column& values : cases) {
        if (values.size() < 2)
            continue;
        means.push_back(mean(values));
        noises.push_back(varianceOfMean(values).value);
        freedom += static_cast<double>(values.size() - 1);
    }
    if (means.size() < 2)
        return {};
    const double noise = mean(noises);
    const double variance = std::max(0.0, std::pow(*standardDeviation(means), 2) - noise);
    const auto between = static_cast<double>(means.size() - 1);
    const double error =
        std::sqrt(4 * variance * noise / between + 2 * noise * noise * (1 / between + 1 / freedom));
    const double reach = 3 * error + 1e-18; // Less than that is rounding.
    return {std::sqrt(variance), {std::sqrt(std::max(0.0, variance - reach)), std::sqrt(variance + reach)}};
}

} // namespace twinscope
