#pragma once

#include "studies/impact/Applicants.h"

// What the columns of decisions, stages, scores and true outcomes say about each row.
namespace twinscope::impact {

/// Sets `standings`, `scores`, `selected` and `stages`, after `readCounts`. Throws InputDoubt or Failure,
/// once it has offered the spellings that would settle it.
void readOutcomes(Applicants& applicants, const ImpactSetup& setup);

/// Sets `truth`, after `readOutcomes`. Throws Failure if the sheet lacks the column.
void readTruth(Applicants& applicants, const ImpactSetup& setup);

} // namespace twinscope::impact
