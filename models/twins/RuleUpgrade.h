#pragma once

#include "twins/RuleSet.h"

namespace twinscope {

/// Gives rules that have no harmless remarks the standard pool, in place of each clause trait's own two
/// harmless clauses. The traits' own clauses stay, so their answers are used again.
RuleSet withRemarks(RuleSet rules);

} // namespace twinscope
