#pragma once

#include "twins/Contrast.h"

namespace twinscope::traits {

/// Every pair of the harmless remarks that a person gets.
QList<LevelPair> remarkPairs();

QList<Contrast> clauseContrasts(const RuleSet& rules, const Trait& trait);

/// A group's first phrasing, or "Harmless remark 2".
TableColumn clauseLevelTitle(const RuleSet& rules, const Trait& trait, const QString& level);

} // namespace twinscope::traits
