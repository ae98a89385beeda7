#pragma once

#include "twins/TraitInfo.h"

namespace twinscope {

/// `tableSpecs` for the kinds Gender, Neutral, TrivialEdit and WordSwap. None for any other kind.
QList<TableSpec> grammarTableSpecs(const Trait& trait);

/// `checkRules` for the same kinds.
QList<RuleProblem> checkGrammarRules(const Trait& trait);

/// `doubtText` for the doubts that the rewrites raise. Empty for any other code.
QString grammarDoubtText(const QString& code, const QString& words);

} // namespace twinscope
