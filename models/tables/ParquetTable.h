#pragma once

#include "tables/Table.h"

namespace twinscope {

/// A row's line is its number. Nested values are named and joined as in JSON. Throws Failure.
std::unique_ptr<Table> openParquetTable(const QString& path, const Progress& progress);

} // namespace twinscope
