#pragma once

#include "tables/Table.h"

namespace twinscope {

/// `sheet` is a name in any case, or a number from 1. If it is empty, takes the only sheet that has cells or
/// the only one whose columns have known names. Throws Failure where that leaves a choice.
std::unique_ptr<Table> openWorkbookTable(const QString& path, const QString& sheet,
                                         const TableOptions& options, const Progress& progress);

} // namespace twinscope
