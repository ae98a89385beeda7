#pragma once

#include <QString>

// The sums and averages that a spreadsheet puts among a table's rows.
namespace twinscope {

/// Whether the whole cell is a label such as "Total" or "Summe".
bool namesSummary(const QString& cell);

namespace impact {

struct Sheet;

/// Moves totals, averages and the notes under the table to the sheet's skipped rows. A label alone is seldom
/// enough: the row must also lack what people have, or its numbers must follow from theirs. Warns of a row
/// that is kept in doubt, and throws Failure at one that is as likely to be either. Takes linear time.
void setSummariesAside(Sheet& sheet);

} // namespace impact
} // namespace twinscope
