#pragma once

#include <QString>

namespace twinscope {

/// A cell that begins or ends with a word such as "Total", "Mittelwert" or "合計". That alone proves nothing:
/// Total is an employer, and "Average" a rating.
struct SummaryLabel {
    enum class Kind : quint8 {
        None,
        FirstName, ///< "Max", "Min" or "Sum" alone, which people are called too.
        Statistic,
        Total,
    };

    Kind kind = Kind::None;
    QString rest;          ///< "Sales" for "Sales Total". Empty for "Grand total (n=40):".
    bool isNoName = false; ///< True for "Total women", and false for "Count Basie".
};

SummaryLabel summaryLabelIn(const QString& cell);

/// Whether a cell is "All" or the like, which a summary has where it spans a column's values.
bool meansEverybody(const QString& cell);

} // namespace twinscope
