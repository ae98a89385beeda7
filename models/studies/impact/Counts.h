#pragma once

#include "studies/impact/Applicants.h"

// Tables whose rows stand for several people.
namespace twinscope::impact {

inline constexpr int maxPeople = 1'000'000'000;

/// Sets `rowKind` and `people`, and takes the totals out of a table of counts. Where the outcomes are numbers
/// of people, it also sets `selected`, `standings` and `stages`. Throws InputDoubt or Failure.
void readCounts(Applicants& applicants, const ImpactSetup& setup);

} // namespace twinscope::impact
