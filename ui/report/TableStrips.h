#pragma once

#include "present/blocks/Section.h"
#include "report/PageContent.h"

namespace twinscope {

/// Cells wrap. A table that is too wide even so is split into parts, each of which repeats the first column.
/// Every page repeats the title and the column titles.
Strips tableStrips(const TableData& table, double width);

Strips pairStrips(const TextPair& pair, double width);

} // namespace twinscope
