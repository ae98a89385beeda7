#pragma once

#include "present/blocks/ReportPart.h"

namespace twinscope {

Contribution writeHeatmaps(const ReportContext& context);
Contribution writeTraits(const ReportContext& context);
Contribution writeShortlists(const ReportContext& context);
Contribution writeImpact(const ReportContext& context);
Contribution writePredictions(const ReportContext& context);
Contribution writeMethod(const ReportContext& context);
/// Its section is empty. `composeReport` fills it with the limits of every chosen part.
Contribution writeLimits(const ReportContext& context);
Contribution writeProvenance(const ReportContext& context);

} // namespace twinscope
