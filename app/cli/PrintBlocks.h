#pragma once

#include "present/blocks/Section.h"

namespace twinscope {

void printTable(const TableData& table);

/// As plain text, with a chart as the table of its numbers. A section with no blocks prints nothing.
void printSection(const Section& section);

} // namespace twinscope
