#pragma once

#include "tables/Sheet.h"

namespace twinscope::impact {

/// `numberIn`, with a percentage as the very same number as its fraction.
std::optional<double> scoreIn(const QString& cell, QChar decimalMark);

struct Scores {
    std::vector<std::optional<double>> ofValue; ///< For each of the column's values; nothing for a word.
    QString unclearMark; ///< A value whose decimal mark is in doubt, where that would change the figures.
    QString unclearUnit; ///< A plain number above 1 in a column of percentages.
};

/// Takes the decimal mark from the column's other values, unless one is given. If only the order of the
/// scores matters, a doubt that cannot change it is let pass.
Scores readScores(const SheetColumn& column, std::optional<QChar> decimalMark, bool onlyOrderMatters);

/// The values such as −99 and 999 that stand far from all the others, as codes for a missing number do.
/// Each is an index into the column's values.
QList<qsizetype> missingCodesIn(const SheetColumn& column, const Scores& scores);

/// Asks about `Scores::unclearMark`.
QString unclearMarkText(const SheetColumn& column, const QString& value, const Sheet& sheet);

} // namespace twinscope::impact
