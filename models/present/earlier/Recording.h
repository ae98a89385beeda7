#pragma once

#include "studies/earlier/EarlierFindings.h"

#include <functional>

// Puts outcomes on record, in the words that they have today. Each function that returns a bool says whether
// it stored a record. None writes to a project that is read-only.
namespace twinscope {

/// Records each finished comparison that is new or has another outcome. `evidence` is what `countEvidence`
/// was before the findings were worked out.
bool recordFindings(Database& database, const Findings& findings, qint64 evidence);

/// Works the findings out and records them, but only if answers have come since that was last done. That is
/// so in a project that never had records, and after a run that was killed.
bool recordDueFindings(Database& database, const Design& design);

/// Records the finished batteries and rankings whose items or engine `after` no longer has.
bool recordReplacedFindings(Database& database, const Design& before, const Design& after);

/// Runs `change`, which may save another design but adds no answer, and records what would be lost by it.
void recordingChange(Database& database, const std::function<void()>& change);

} // namespace twinscope
