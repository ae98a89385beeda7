#pragma once

#include <QDate>

namespace twinscope {

/// Reads 2024-02-01, 20240201, 1.2.2024, 01/02/24, "1 Feb 2024", "Feb 1, 2024" and "1. März 2024", with or
/// without a time. `dayFirst` is the order of two numbers before a year, and is not overruled. A year of two
/// digits is the latest that is not after `lastYear`. Invalid if the cell is no date.
QDate dateIn(const QString& cell, bool dayFirst, int lastYear = QDate::currentDate().year());

/// Whether it is one in either order.
inline bool isDate(const QString& cell)
{
    return dateIn(cell, true).isValid() || dateIn(cell, false).isValid();
}

} // namespace twinscope
