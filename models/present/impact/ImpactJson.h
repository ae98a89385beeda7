#pragma once

#include "core/Json.h"
#include "studies/impact/ImpactTables.h"

namespace twinscope::impact {

/// The report must have no doubt. Its first table is also given at the top level, as `groups` and `unknown`.
Json impactJson(const ImpactReport& report);

} // namespace twinscope::impact
