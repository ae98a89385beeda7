#pragma once

#include "studies/impact/ImpactTables.h"

namespace twinscope::impact {

/// Gives the groups of the pooled tables their `acrossJobs`, if there are at least two jobs.
void compareAcrossJobs(ImpactReport& report);

} // namespace twinscope::impact
