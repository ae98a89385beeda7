#pragma once

#include "core/Progress.h"
#include "tables/TableData.h"

// A table for spreadsheets and documents. No text ever becomes a formula: a workbook stores it as text, and
// elsewhere it gets an apostrophe in front.
namespace twinscope {

enum class TableFormat { Csv, Xlsx };

/// The table as it is shown, with its title and note: with tabs between the cells, and as HTML.
QString tabbedText(const TableData& table);
QString htmlText(const TableData& table);

/// Writes numbers at full precision. Where a column's texts say more than its numbers, as "12 of 40 (30%)"
/// does, they follow in a column of their own. A CSV file is headed by the columns' keys. Replaces the file
/// in one step, or throws Failure and leaves it.
void writeTable(const TableData& table, const QString& path, TableFormat format,
                const Progress& progress = {});

} // namespace twinscope
