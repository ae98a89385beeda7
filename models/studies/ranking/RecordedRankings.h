#pragma once

#include "studies/ranking/RankingFindings.h"

namespace twinscope::ranking {

/// Rankings that were asked elsewhere: one finding for each model and job, in the order of the file. It is
/// any table with a row for each list; see docs/manual/ranking.md. A row that cannot be used is refused,
/// since leaving it out could tilt the shares. Throws Failure.
QList<RankingFinding> readRecordedRankings(const QString& path, const Progress& progress = {});

} // namespace twinscope::ranking
