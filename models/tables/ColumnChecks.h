#pragma once

#include "tables/ColumnGuess.h"

// Whether the columns that were guessed or chosen will do.
namespace twinscope {

/// Throws Failure if the row shows that it matters which of several columns of one name plays a part.
void requireAgreement(const Table& table, const ColumnGuess& guess, const TableRow& row);

/// Throws Failure if there is no text column, or none of a name that the user gave.
void requireColumns(const Table& table, const ColumnMap& map, const ReadOptions& options);

} // namespace twinscope
