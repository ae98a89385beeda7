#pragma once

#include "stats/Intervals.h"

namespace twinscope::impact {

/// A bootstrap of "the best K": each of 1,000 resamples draws the applicants with replacement and ranks them
/// again, with those tied at the cut sharing its last places.
///
/// No applicant is drawn one by one. Only the number of draws above, on and below the cut matters, and those
/// numbers are drawn directly from the distribution that drawing one by one would give them.
class TopResampling
{
public:
    /// Higher scores are better. `top` is from 1 to the number of scores.
    TopResampling(const Column& scores, std::int64_t top);

    /// Each group's rate in every resample; NaN where none of it was drawn. `groupOf` has a number below
    /// `groups` for each score. The draws are seeded, and do not depend on the order of the applicants.
    std::vector<Column> rates(const std::vector<int>& groupOf, int groups) const;

private:
    /// Where the cut of one resample falls.
    struct Draw {
        int block = 0;
        std::int64_t above = 0;
        std::int64_t tied = 0;
    };

    std::int64_t m_top;
    std::vector<int> m_order;  ///< The applicants, best first.
    std::vector<int> m_starts; ///< Where each block of equal scores starts in that order, and the end.
    std::vector<Draw> m_draws;
};

/// The percentile interval of one group's resampled rate over another's. Undefined if it has no upper end or
/// no width, or if over a tenth of the resamples have no ratio.
std::optional<Interval> resampledRatioInterval(const Column& group, const Column& reference);

} // namespace twinscope::impact
