#pragma once

#include "stats/Intervals.h"

// One group's rate against the reference group's. docs/manual/impact.md gives the formulas.
namespace twinscope::impact {

/// A threshold is a whole number of these, so that a ratio of exactly 4/5 is never flagged by rounding.
inline constexpr int thresholdUnits = 10'000;
inline constexpr int fourFifths = 8'000;

/// How many of a group were selected. People tied at a cut share its last places, so the count is kept in
/// parts of a person. Rates that are compared must have the same `partsInOne`, and some applicants.
struct Rate {
    std::int64_t parts = 0;
    std::int64_t applicants = 0;
    std::int64_t partsInOne = 1;

    double selected() const { return static_cast<double>(parts) / static_cast<double>(partsInOne); }
    double value() const { return selected() / static_cast<double>(applicants); }
};

/// Whether the group's rate is below `threshold` times the reference's. Exact.
bool isBelow(const Rate& group, const Rate& reference, int threshold = thresholdUnits);

/// Undefined if nobody in the reference group was selected.
std::optional<double> impactRatio(const Rate& group, const Rate& reference);

/// The normal interval of the ratio's logarithm. Undefined unless both groups have someone selected and
/// someone in either was not.
std::optional<Interval> logRatioInterval(const Rate& group, const Rate& reference);

/// Pooled, with no continuity correction. Undefined if everyone or nobody was selected.
std::optional<double> zScore(const Rate& group, const Rate& reference);

/// Fisher's exact test, two-sided. The counts must be whole. A p-value below about 1e-300 is given as 0.
double fisherExact(const Rate& group, const Rate& reference);

/// The further selections that the group would get at equal rates, with the two groups' total fixed.
double shortfall(const Rate& group, const Rate& reference);

/// Whether the group is behind, and moving one selection from the reference group would put it ahead.
bool oneChangeReverses(const Rate& group, const Rate& reference);

} // namespace twinscope::impact
