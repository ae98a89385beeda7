#pragma once

#include "stats/Intervals.h"

namespace twinscope {

enum class Sides { Both, Positive };

/// The p-value of the paired sign-flip test (Fisher, 1935) that the differences, each between -2 and 2,
/// are symmetric about 0.
///
/// It is exact where the differences take few values, as flips and rounded probabilities do. Otherwise it
/// is a seeded sequential Monte Carlo test (Besag and Clifford, 1991) of up to 200,000 draws; or, where
/// the result is plainly beyond their reach, Hoeffding's upper bound; or, for thousands of differences of
/// which none dominates, the normal limit.
double signFlipTest(const Column& differences, Sides sides);

/// Holm's (1979) step-down adjustment, in the order given.
std::vector<double> holmAdjust(const std::vector<double>& pValues);

} // namespace twinscope
