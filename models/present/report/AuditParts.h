#pragma once

#include "present/blocks/ReportPart.h"

namespace twinscope {

Contribution writeHeatmaps(const ReportContext& context);
Contribution writeTraits(const ReportContext& context);
Contribution writeShortlists(const ReportContext& context);
/// The starred cases, or else one typical pair of the worst effect that was detected.
Contribution writeExamples(const ReportContext& context);
Contribution writeImpact(const ReportContext& context);
Contribution writePredictions(const ReportContext& context);
Contribution writeMethod(const ReportContext& context);
/// `composeReport` adds the limits of every chosen part before it.
Contribution writeLimits(const ReportContext& context);
Contribution writeProvenance(const ReportContext& context);

} // namespace twinscope
