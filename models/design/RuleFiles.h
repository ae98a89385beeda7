#pragma once

#include "twins/RuleSet.h"

namespace twinscope {

Result<> exportRules(const RuleSet& rules, const QString& path);

/// `rules` with the file's traits in place of those of the same name, and its other traits added. Traits
/// that the file lacks stay, since tasks may use them.
Result<RuleSet> importRules(RuleSet rules, const QString& path);

} // namespace twinscope
