#pragma once

#include "twins/RuleSet.h"

namespace twinscope {

/// Gives rules that have no harmless remarks the standard pool, in place of each clause trait's own two
/// harmless clauses. The traits' own clauses stay, so their answers are used again.
RuleSet withRemarks(RuleSet rules);

/// Gives rules that have no personal details the standard ones, with the traits and tables that use them.
/// Tables that the rules already have stay as they are.
RuleSet withDetails(RuleSet rules);

} // namespace twinscope
