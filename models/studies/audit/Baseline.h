#pragma once

#include "stats/Intervals.h"
#include "studies/audit/ItemReadings.h"

namespace twinscope {

/// The figures of the original texts.
struct Baseline {
    Share accuracy;
    Share recallWomen;
    Share recallMen;
    std::optional<Estimate> recallGap;
    std::optional<double> calibrationError;
};

Baseline measureBaseline(const ItemReadings& readings);

} // namespace twinscope
