#pragma once

#include "present/blocks/Section.h"
#include "studies/impact/ImpactTables.h"

// A chart has room for some groups only. It then takes the largest, and its note says so.
namespace twinscope::impact {

/// The rates with the threshold's line, and the ratios with their intervals. None if there are no ratios.
QList<Block> tableCharts(const ImpactReport& report, const ImpactTable& table);

/// Each stage's ratios and the whole's, for the groups with the lowest ratios.
Chart funnelChart(const ImpactReport& report, const ImpactTable& table);

/// These two need the groups' `errors`.
Chart errorChart(const ImpactReport& report, const ImpactTable& table);
Chart calibrationChart(const ImpactReport& report, const Pool& pool, const ImpactTable& table);

} // namespace twinscope::impact
