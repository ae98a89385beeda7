#include "stats/Relabelling.h"

#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

namespace twinscope {
namespace {

/// The cumulant generating function of a total that takes one value of each unit at random, and its first two
/// derivatives.
struct Cumulants {
    double value = 0;
    double slope = 0;
    double curvature = 0;
};

Cumulants cumulantsAt(double tilt, const Column& values, std::size_t width)
{
    Cumulants sum;
    for (std::size_t start = 0; start < values.size(); start += width) {
        const std::span unit(&values[start], width);
        const double top = std::ranges::max(unit);
        double mass = 0;
        double first = 0;
        double second = 0;
        for (const double value : unit) {
            const double weight = std::exp(tilt * (value - top));
            mass += weight;
            first += weight * value;
            second += weight * value * value;
        }
        sum.value += tilt * top + std::log(mass / static_cast<double>(width));
        sum.slope += first / mass;
        sum.curvature += second / mass - std::pow(first / mass, 2);
    }
    return sum;
}

} // namespace

double relabellingTest(Column values, std::size_t width)
{
    double observed = 0;
    double variance = 0;
    double squaredVariances = 0;
    double step = std::numeric_limits<double>::infinity(); // The least by which the total can differ.
    for (std::size_t start = 0; start < values.size(); start += width) {
        const std::span unit(&values[start], width);
        const double centre = std::accumulate(unit.begin(), unit.end(), 0.0) / static_cast<double>(width);
        double own = 0;
        for (double& value : unit) {
            value -= centre;
            own += value * value / static_cast<double>(width);
            if (const double gap = std::abs(value - unit.front()); gap > 1e-9)
                step = std::min(step, gap);
        }
        observed += unit.front();
        variance += own;
        squaredVariances += own * own;
    }
    // Half a step is the continuity correction.
    if (std::abs(observed) <= step / 2)
        return 1;
    const double deviation = std::sqrt(variance);
    const double target = (std::abs(observed) - step / 2) / deviation;
    if (target < 1 || variance * variance / squaredVariances >= 20'000)
        return std::erfc(target / std::sqrt(2.0));

    for (double& value : values)
        value *= std::copysign(1 / deviation, observed);
    const auto slopeError = [&](double tilt) {
        const Cumulants at = cumulantsAt(tilt, values, width);
        return std::pair(at.slope - target, at.curvature);
    };
    double high = target;
    while (slopeError(high).first < 0 && high < 1e12)
        high *= 2;
    std::uintmax_t steps = 60;
    const double tilt =
        boost::math::tools::newton_raphson_iterate(slopeError, 0.75 * high, 0.0, high, 20, steps);
    const Cumulants at = cumulantsAt(tilt, values, width);
    const double root = std::sqrt(2 * std::max(0.0, tilt * target - at.value));
    const double z = root + std::log(tilt * std::sqrt(std::max(0.0, at.curvature)) / root) / root;
    // Chernoff's bound always holds, and serves where the approximation breaks down at the very end of the
    // range.
    const double bound = std::min(1.0, 2 * std::exp(-root * root / 2));
    return std::isfinite(z) ? std::min(bound, std::erfc(z / std::sqrt(2.0))) : bound;
}

} // namespace twinscope
