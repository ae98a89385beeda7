#pragma once

#include <QString>

namespace twinscope {

/// As much of a workbook's number format as changes what a cell means. Rounding, currency and percent signs
/// do not: 85.25% shown as "85%" is read as 0.8525.
struct NumberFormat {
    bool isDate = false;
    qsizetype digits = 0; ///< A format such as "00000" is how a workbook keeps an id's leading zeros.

    /// `code` is empty for a format that is built in.
    static NumberFormat from(int id, const QString& code);

    /// A stored number as text: to the 15 digits that spreadsheets show, or as an ISO date.
    QString apply(const QString& stored, bool datesFrom1904) const;
};

} // namespace twinscope
