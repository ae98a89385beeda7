#pragma once

#include "stats/Variance.h"

#include <array>

namespace twinscope {

/// One value for each unit, such as a person or a scenario. Their mean is the lean, and 0 is none.
struct Leans {
    Column units;
    Variance lasting; ///< The part of the mean's variance that more units would not shrink.

    Leans times(double factor) const;
};

/// How the sizes of two leans differ, whatever their signs.
struct SizeGap {
    std::array<double, 2> sizes{};
    Interval interval; ///< Of the first size minus the second.
    double p = 1;      ///< Two-sided, that the sizes are equal.
    int units = 0;

    double value() const { return sizes[0] - sizes[1]; }
    int smaller() const { return sizes[0] < sizes[1] ? 0 : 1; }
};

/// Both have the same units in the same order, and at least one. Two means are equal in size if their
/// difference is 0 or their sum is, so each of those must be refuted, by both the sign-flip test and
/// Student's. No absolute value is tested, since noise alone makes one positive.
SizeGap compareSizes(const Leans& first, const Leans& second);

// The intervals of the next two reach about three standard errors, so that noise seldom passes for a signal.

/// The mean with Student's interval. All 0 for fewer than two values.
Estimate studentMean(const Column& values);

/// The standard deviation between the true means of some cases, each of which was measured several times. The
/// interval allows for the noise within the cases, and starts at 0 if that could be all there is.
Estimate spreadBetween(const std::vector<Column>& cases);

} // namespace twinscope
