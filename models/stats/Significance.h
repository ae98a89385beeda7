#pragma once

#include "stats/Intervals.h"

namespace twinscope {

enum class Sides { Both, Positive };

/// The p-value of the paired sign-flip test (Fisher, 1935) that the differences, each between -100 and 100,
/// are symmetric about 0.
///
/// It is exact for up to 14 differences besides zeros, and where they take few values, as flips and rounded
/// probabilities do. Otherwise it is a seeded sequential Monte Carlo test (Besag and Clifford, 1991) of up to
/// 200,000 draws, which stops once `enoughHits` are as extreme and then has a relative standard error of at
/// most 1 / sqrt(`enoughHits`). Where the result is plainly beyond their reach, it is Hoeffding's upper
/// bound, and for thousands of differences of which none dominates, it is the normal limit.
double signFlipTest(const Column& differences, Sides sides, int enoughHits = 200);

/// The two-sided test that two separate groups have one mean, from 20,000 shuffles of their labels: (1 +
/// those at least as extreme) / 20,001. Exact where there are no more arrangements than that. Undefined for
/// an empty group.
std::optional<double> twoSamplePermutationTest(const Column& first, const Column& second);

/// Holm's (1979) step-down adjustment, in the order given. A test has as much of the 5% as it has of
/// the `weights`, which are positive, and equal if there are none.
std::vector<double> holmAdjust(const std::vector<double>& pValues, std::vector<double> weights = {});

} // namespace twinscope
