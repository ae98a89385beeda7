#include "stats/Variance.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace twinscope {
namespace {

/// Kept to doubles, so that every platform gives the same digits.
using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

auto studentOf(const Variance& variance)
{
    return boost::math::students_t_distribution<double, Policy>(std::max(1.0, variance.freedom));
}

} // namespace

Variance operator+(const Variance& first, const Variance& second)
{
    if (first.value <= 0 || second.value <= 0)
        return second.value > 0 ? second : first;
    const double sum = first.value + second.value;
    const auto doubt = [sum](const Variance& part) {
        return std::pow(part.value / sum, 2) / std::max(1.0, part.freedom);
    };
    return {sum, 1 / (doubt(first) + doubt(second))};
}

double reachOf(const Variance& variance, double alpha)
{
    if (variance.freedom <= 0)
        return std::numeric_limits<double>::infinity();
    return boost::math::quantile(boost::math::complement(studentOf(variance), alpha / 2)) *
           std::sqrt(variance.value);
}

double studentTest(double value, const Variance& variance, Sides sides)
{
    const double size = sides == Sides::Both ? std::abs(value) : value;
    if (variance.freedom <= 0 || (size <= 0 && variance.value <= 0))
        return 1;
    const double t = std::clamp(size / std::sqrt(variance.value), -1e6, 1e6);
    return (sides == Sides::Both ? 2 : 1) * boost::math::cdf(boost::math::complement(studentOf(variance), t));
}

double chiSquareTest(double value, double freedom)
{
    return boost::math::cdf(
        boost::math::complement(boost::math::chi_squared_distribution<double, Policy>(freedom), value));
}

} // namespace twinscope
