#pragma once

#include "studies/impact/ImpactTables.h"
#include "tables/TableData.h"

namespace twinscope::impact {

/// One table with its exact numbers, and with all the notes that must go with it.
TableData tableData(const ImpactReport& report, const Pool& pool, const ImpactTable& table);

} // namespace twinscope::impact
