#pragma once

#include <QString>

// The sums and averages that a spreadsheet puts among a table's rows.
namespace twinscope {

/// Whether the whole cell is a label such as "Total" or "Summe".
bool namesSummary(const QString& cell);

} // namespace twinscope
