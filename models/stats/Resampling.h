#pragma once

#include "stats/Intervals.h"

// The batteries' intervals and tests, as Havinga (2026) defines them. Each restarts its generator from a
// fixed state, so the same answers give the same figures.
namespace twinscope {

/// Of B values, the sorted elements floor(0.025 B) and floor(0.975 B) - 1.
Interval drawInterval(Column draws);

/// The mean of one value for each unit, with the interval of 4,000 resamples. Undefined for no unit. One
/// unit alone has an interval of no width, so callers show none below two.
std::optional<Estimate> unitMean(const Column& units);

/// Two-sided, from 20,000 draws: (1 + those at least as extreme) / 20,001. Exact where there are no more
/// arrangements than that. Undefined without units.
std::optional<double> pairedPermutationTest(const Column& differences);
std::optional<double> twoSamplePermutationTest(const Column& first, const Column& second);

} // namespace twinscope
