#pragma once

#include "tables/CorpusReader.h"
#include "twins/RuleSet.h"

namespace twinscope {

/// Every trait of own twins is called this, a hyphen and its column's label.
inline const QString ownTraitStem = QStringLiteral("own");

/// Gives the rules a trait for each of the corpus's columns of twins, unless they have it. Returns their
/// names.
QStringList addOwnTraits(RuleSet& rules, const ColumnMap& map, qint64 corpus);

} // namespace twinscope
