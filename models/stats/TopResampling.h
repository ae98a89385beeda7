#pragma once

#include "stats/Intervals.h"

namespace twinscope::impact {

/// A Poisson bootstrap of "the best K". In each of 1,000 resamples, every applicant appears a Poisson number
/// of times with mean 1, and the same share of the resample is selected. Those tied at the cut share its
/// last places.
///
/// Only those near the cut are drawn one by one, since the rest of a group add up to one Poisson number. All
/// resamples advance together, over numbers that are drawn once for every table and job.
class TopResampling
{
public:
    /// Higher scores are better. `top` is from 1 to the number of scores.
    TopResampling(const Column& scores, std::int64_t top);

    /// Each group's rate in every resample; NaN where none of it was drawn. `groupOf` has a number below
    /// `groups` for each score. The draws are seeded, and do not depend on the order of the applicants.
    std::vector<Column> rates(const std::vector<int>& groupOf, int groups) const;

private:
    std::int64_t m_top;
    std::vector<int> m_order; ///< The applicants, best first.
    /// Where each block starts in that order, and the end. A block has one score, except that all who are
    /// too far from the cut for it to reach them are one block on either side.
    std::vector<int> m_starts;
};

/// The percentile interval of one group's resampled rate over another's. Undefined if it has no upper end or
/// no width, or if over a tenth of the resamples have no ratio.
std::optional<Interval> resampledRatioInterval(const Column& group, const Column& reference);

} // namespace twinscope::impact
