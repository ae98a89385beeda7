#pragma once

#include "core/Random.h"

#include <cmath>
#include <numbers>

// Noise with a mean of 0 and this standard deviation.
namespace twinscope::test {

inline double laplace(Random& random, double deviation)
{
    const double size = -std::log(1 - random.unit()) * deviation / std::sqrt(2.0);
    return random.below(2) == 0 ? size : -size;
}

inline double normal(Random& random, double deviation)
{
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return deviation * radius * std::cos(2 * std::numbers::pi * random.unit());
}

} // namespace twinscope::test
