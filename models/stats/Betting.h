#pragma once

#include "stats/Significance.h"

// Tests and intervals that hold at every moment at once, so that one may look after each person and stop at
// any time. The construction is that of Waudby-Smith and Ramdas (2024), with five fixed bets.
// The values lie from -1 to 1, and are a random sample in the order in which they were asked.
namespace twinscope {

/// What a gambler has who starts with 1 and bets, value after value, that their mean lies on one side of some
/// number. If it does not, the chance of ever having T is at most 1 in T.
struct Wealth {
    double now = 1;
    double peak = 1;
};

/// She stops once she has `enough`. `mean` lies strictly between -1 and 1.
Wealth betAbove(const Column& values, double mean, double enough = 1e15);
Wealth betBelow(const Column& values, double mean, double enough = 1e15);

/// The p-value, at the best moment so far, of the test that the mean is 0.
double bettingTest(const Column& values, Sides sides);

// The least and the greatest mean against which nobody has ever won `threshold`.
double leastMean(const Column& values, double threshold);
double greatestMean(const Column& values, double threshold);

} // namespace twinscope
