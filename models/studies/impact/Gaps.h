#pragma once

#include "studies/impact/ImpactTables.h"

// Each group of a table against its reference.
namespace twinscope::impact {

/// The same rate among as many people as the group is worth, for intervals and tests.
Rate inUnits(const Rate& rate, const GroupRow& group);

/// Fills in a table that has only its counts. `wanted` is the category that `table.rule` asks for as the
/// reference. If it cannot be one, the highest rate is, and the rule says so.
void compareGroups(ImpactTable& table, const Pool& pool, const ImpactSetup& setup, int wanted = -1);

} // namespace twinscope::impact
