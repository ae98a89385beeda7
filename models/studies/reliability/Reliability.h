#pragma once

#include "studies/reliability/Checks.h"
#include "studies/reliability/FamilyResults.h"
#include "studies/reliability/Gate.h"
#include "studies/reliability/RunComparison.h"

namespace twinscope::reliability {

SavedComparison savedFormOf(const Evidence& evidence, const RunId& reference, const RunId& other);

/// All that the stored answers say about reliability, short of comparing two runs.
struct Reliability {
    Evidence evidence;
    QList<Checks> checks; ///< One for each source.
    QList<TopAnswers> topAnswers;
    QList<FamilyResult> families;

    /// The first pass of each source that has answered, and the second where there is one.
    QList<RunId> runs() const;
};

/// It only reads.
Reliability computeReliability(Database& database, const Findings& findings, const Progress& progress = {});

} // namespace twinscope::reliability
