#pragma once

#include "present/blocks/Section.h"
#include "studies/impact/ImpactTables.h"

// What stands beside an impact table, for the window, the command line and the report alike.
namespace twinscope::impact {

/// With its headline and notes under it, and its cells as text.
TableData printedTable(const QString& title, const ImpactTable& table, const ImpactSetup& setup);

/// The table itself, and then the same against a second reference and for each stage, each with its title.
QList<std::pair<QString, const ImpactTable*>> partsOf(const ImpactReport& report, const ImpactTable& table);

/// What a reader of the headline alone would miss, a sentence or two each: why there is no table, a reference
/// that is a handful, what pooling does to a gap, where a group is lost, and errors that differ.
QStringList tableCautions(const ImpactReport& report, const ImpactTable& table);

/// The tables and charts behind those: the second reference, the jobs together, the funnel and the errors.
QList<Block> furtherBlocks(const ImpactReport& report, const Pool& pool, const ImpactTable& table);

/// The same for plain text: the tables alone, with the calibration curve as one.
QList<TableData> furtherTables(const ImpactReport& report, const Pool& pool, const ImpactTable& table);

} // namespace twinscope::impact
