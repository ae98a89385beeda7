#pragma once

#include "design/ImpactSetup.h"
#include "tables/Sheet.h"

namespace twinscope::impact {

/// A pivot table, or one with merged cells, writes a label only on the first row of its block. Returns the
/// sheet with such labels on every row, and the names of those columns; or no names, and the same sheet.
std::pair<SharedSheet, QStringList> withLabelsFilledDown(const SharedSheet& sheet, const ImpactSetup& setup);

} // namespace twinscope::impact
