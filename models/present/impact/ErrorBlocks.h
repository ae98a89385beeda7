#pragma once

#include "present/blocks/Section.h"
#include "studies/impact/ImpactTables.h"

// Error rates and calibration by group. Each function gives nothing where no true outcome is known.
namespace twinscope::impact {

/// One sentence for each error rate that differs significantly from the largest group's.
QStringList errorCautions(const ImpactTable& table);

QList<Block> errorBlocks(const ImpactReport& report, const Pool& pool, const ImpactTable& table);

/// The numbers of the calibration curve, for all groups.
TableData calibrationTable(const Pool& pool, const ImpactTable& table);

} // namespace twinscope::impact
