#pragma once

#include "stats/Intervals.h"

namespace twinscope {

/// The two-sided p-value of the permutation test that, in each unit, the first of `width` values is like the
/// others. `values` holds the units one after another.
///
/// One value less the mean of several is skewed where events are rare, and the sign-flip test would then be
/// far too ready. The tail comes from the saddlepoint approximation of Barndorff-Nielsen (1986).
double relabellingTest(Column values, std::size_t width);

} // namespace twinscope
