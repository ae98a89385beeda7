#pragma once

#include "studies/audit/Findings.h"

// How many people a finding of the twins would touch.
namespace twinscope {

/// To two significant digits, and never below 0, since more would claim a precision that is not there.
qint64 roundedPeople(double people);

/// Empty if the effect has neither verdicts nor refusals. A `yearlyVolume` of 0 stands for 10,000 people.
QString reachText(const Effect& effect, int yearlyVolume);

} // namespace twinscope
