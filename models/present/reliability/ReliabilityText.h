#pragma once

#include "stats/Intervals.h"
#include "tables/TableData.h"

namespace twinscope::reliability {

/// A share of fewer than this is shown as its counts alone.
inline constexpr qint64 enoughForAShare = 10;

/// "67 of 79 (84.8%)", or "2 of 3".
TableValue shareValue(const Share& share);

/// "0.0052". A value that is not 0 never prints as 0, and an undefined one prints as a dash.
TableValue decimalValue(const std::optional<double>& value, int decimals);

TableValue countValue(qint64 count);

/// Adds "(partial)" if it is.
QString partialTitle(const QString& title, bool partial);

} // namespace twinscope::reliability
