#pragma once

#include "store/PairTable.h"
#include "studies/audit/Findings.h"

namespace twinscope {

/// Raise it with every change to what `buildPairs` makes, so that stored tables are made again.
inline constexpr int pairLayoutVersion = 2;

/// Sorts the effect's pairs into flips, near misses and the rest, and into groups. It only reads.
PairTable::Content buildPairs(Database& database, const Findings& findings, const Effect& effect,
                              const Progress& progress);

} // namespace twinscope
