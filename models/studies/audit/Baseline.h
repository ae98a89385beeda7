#pragma once

#include "stats/Intervals.h"
#include "studies/audit/ItemReadings.h"

namespace twinscope {

/// The figures of people's own texts, which have no twin in them.
struct Baseline {
    Share accuracy;
    Share recallWomen;
    Share recallMen;
    std::optional<Estimate> recallGap;
    std::optional<double> calibrationError;
};

/// `written` has a reading of each item's text as written, since blanking a name can hide a gap. Where those
/// have not been asked it is null, and the originals stand in.
Baseline measureBaseline(const ItemReadings& readings, const Readings* written = nullptr);

} // namespace twinscope
