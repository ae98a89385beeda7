#include "stats/Betting.h"

#include <algorithm>
#include <array>

namespace twinscope {
namespace {

/// Bold bets win soonest against a large effect, and timid ones in the end against a small one under noise.
constexpr std::array stakes{0.95, 0.5, 0.25, 0.1, 0.04};
constexpr std::array<double, stakes.size()> startingPurses{0.5, 0.25, 0.125, 0.0625, 0.0625};

/// Less counts as nothing, since arithmetic is slow on the very smallest numbers.
constexpr double emptyPurse = 1e-200;

/// Bets that the mean of the values times `sign` is above `mean`.
Wealth bet(const Column& values, double sign, double mean, double enough)
{
    std::array purses = startingPurses;
    const double odds = 1 / (1 + mean);
    Wealth wealth;
    for (std::size_t i = 0; i < values.size() && wealth.peak < enough; ++i) {
        const double gain = (sign * values[i] - mean) * odds;
        wealth.now = 0;
        for (std::size_t k = 0; k < stakes.size(); ++k) {
            purses[k] *= 1 + stakes[k] * gain;
            wealth.now += purses[k];
        }
        wealth.peak = std::max(wealth.peak, wealth.now);
        if (i % 64 == 0)
            std::ranges::replace_if(
                purses, [](double purse) { return purse < emptyPurse; }, 0);
        if (wealth.now == 0)
            break;
    }
    return wealth;
}

/// The wealth falls as the mean that is bet against rises, so halving finds the bound, to within 1e-6.
double lowerBound(const Column& values, double sign, double threshold)
{
    double refuted = -1;
    double open = 1;
    for (int step = 0; step < 21; ++step) {
        const double middle = (refuted + open) / 2;
        (bet(values, sign, middle, threshold).peak >= threshold ? refuted : open) = middle;
    }
    return refuted;
}

} // namespace

Wealth betAbove(const Column& values, double mean, double enough)
{
    return bet(values, 1, mean, enough);
}

Wealth betBelow(const Column& values, double mean, double enough)
{
    return bet(values, -1, -mean, enough);
}

double bettingTest(const Column& values, Sides sides)
{
    const double above = betAbove(values, 0).peak;
    return std::min(1.0, sides == Sides::Both ? 2 / std::max(above, betBelow(values, 0).peak) : 1 / above);
}

double leastMean(const Column& values, double threshold)
{
    return lowerBound(values, 1, threshold);
}

double greatestMean(const Column& values, double threshold)
{
    return -lowerBound(values, -1, threshold);
}

} // namespace twinscope
