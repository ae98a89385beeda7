#pragma once

#include "stats/Intervals.h"

namespace twinscope::impact {

/// A group and the reference group within one job.
struct Stratum {
    double selected = 0;
    double applicants = 0;
    double referenceSelected = 0;
    double referenceApplicants = 0;
};

/// The two groups compared within each job, and those comparisons combined (Mantel and Haenszel, 1959).
struct MantelHaenszel {
    int strata = 0;                   ///< Those in which both groups have applicants.
    std::optional<double> ratio;      ///< Of the rates. Undefined if none of the reference was selected.
    std::optional<Interval> interval; ///< Of `ratio`, by Greenland and Robins (1985).
    std::optional<double> oddsRatio;
    std::optional<double> chiSquare; ///< With no continuity correction.
    std::optional<double> p;
};

MantelHaenszel mantelHaenszel(const std::vector<Stratum>& strata);

} // namespace twinscope::impact
