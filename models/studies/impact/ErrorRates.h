#pragma once

#include "studies/impact/ImpactTables.h"

namespace twinscope::impact {

/// Gives the groups of the pool's tables their `errors`, if the true outcome is known. Those who tie at the
/// cut count by their shares, and a group's count of mistakes is then rounded to whole people.
void addErrorRates(Pool& pool, const Applicants& applicants);

} // namespace twinscope::impact
