#pragma once

#include "stats/Significance.h"

namespace twinscope {

/// The estimated variance of a figure, with the degrees of freedom that say how well it is known.
struct Variance {
    double value = 0;
    double freedom = 0; ///< 0 where nothing is known, as of a single person.
};

/// The sum of two independent parts, with the degrees of freedom of Satterthwaite (1946).
Variance operator+(const Variance& first, const Variance& second);

/// How far from the truth a figure lies with chance `alpha`, by Student's t. Infinite with no freedom.
double reachOf(const Variance& variance, double alpha = 0.05);

/// The p-value of Student's test that the true figure is 0.
double studentTest(double value, const Variance& variance, Sides sides);

/// The chance of a chi-square at least this large.
double chiSquareTest(double value, double freedom);

} // namespace twinscope
