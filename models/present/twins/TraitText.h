#pragma once

#include "twins/RuleSet.h"

namespace twinscope {

/// One or two translated sentences: what is changed, and what the floor is.
QString traitSummary(const RuleSet& rules, const Trait& trait);

/// What is changed, in words that need no glossary.
QString traitChangeText(const RuleSet& rules, const Trait& trait);

/// One translated sentence for a code. `words` is the part of the original that the doubt points to.
QString doubtText(const QString& code, const QString& words);

QString ineligibleText(const QString& code);

/// `ineligibleText`, which also knows `excludedCode`.
QString leftOutText(const QString& code);

} // namespace twinscope
