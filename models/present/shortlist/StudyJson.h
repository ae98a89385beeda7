#pragma once

#include "core/Json.h"
#include "studies/shortlist/Study.h"

namespace twinscope::shortlist {

/// One comparison at one cut.
struct ComparisonCounts {
    const Effect* effect = nullptr;
    MoveCounts counts;
};

/// One shortlist as docs/manual/shortlist.md describes it. The study's own comparison, if it is a gender
/// swap, gives the four counts at the top. Slow, since it works out the intervals.
Json studyToJson(const Study& study, const Cut& cut, const QList<ComparisonCounts>& comparisons);

} // namespace twinscope::shortlist
