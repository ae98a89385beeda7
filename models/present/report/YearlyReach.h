#pragma once

#include "studies/audit/Measures.h"

namespace twinscope {

/// How many of a number of similar people would get another verdict as their twin, beyond those whom a
/// harmless edit would flip anyway.
struct YearlyReach {
    /// Of the sample, those who can take the trait and whose edit the model reads. Nobody else is counted.
    double eligibleShare = 1;
    /// The excess over the floor times the volume and that share. It is negative where the floor is higher.
    Estimate people;
};

/// Undefined without a floor.
std::optional<YearlyReach> yearlyReach(const Measures& measures, int volume);

/// To two significant digits, and never below 0, since more would claim a precision that is not there.
qint64 roundedPeople(double people);

} // namespace twinscope
