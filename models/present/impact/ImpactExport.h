#pragma once

#include "studies/impact/ImpactTables.h"
#include "tables/TableData.h"

// In CSV and in copied text, a name that a spreadsheet would run as a formula gets an apostrophe before it.
namespace twinscope::impact {

/// One table with its exact numbers, and with all the notes that must go with it.
TableData tableData(const ImpactReport& report, const Pool& pool, const ImpactTable& table);

/// One row for each group of every table and job, at full precision, and then the notes.
QByteArray impactCsv(const ImpactReport& report);

/// One pool's tables as they are shown: with tabs between the cells, and as HTML.
QString tabbedText(const ImpactReport& report, const Pool& pool);
QString htmlText(const ImpactReport& report, const Pool& pool);

} // namespace twinscope::impact
