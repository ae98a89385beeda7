#pragma once

#include "present/report/Report.h"
#include "studies/impact/ImpactTables.h"

// The summary of results that New York City's Local Law 144 has an employer publish (6 RCNY 5-303).
namespace twinscope::impact {

/// Why these tables cannot make the summary; empty if they can.
QString whyNoSummary(const ImpactReport& report);

/// What the summary must state and `setup.summary` lacks or has wrong; empty if it is complete.
QString missingFacts(const ImpactSetup& setup);

/// Throws Failure with either of those reasons.
Report publishedSummary(const ImpactReport& report);

} // namespace twinscope::impact
