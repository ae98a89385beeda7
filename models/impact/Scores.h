#pragma once

#include "impact/Sheet.h"

namespace twinscope::impact {

/// A cell as a number: "0.85", "0,85", "85%", "1 234,5", "8.5E-1". Where the cell itself does not show
/// whether its point or comma is the decimal mark, as "1,234" does not, `decimalMark` decides.
std::optional<double> parseNumber(const QString& cell, QChar decimalMark = u'.');

struct Scores {
    std::vector<std::optional<double>> ofValue; ///< For each of the column's values; nothing for a word.
    QString unclearMark; ///< A value whose decimal mark is in doubt, where that would change the figures.
    QString unclearUnit; ///< A plain number above 1 in a column of percentages.
};

/// Takes the decimal mark from the column's other values, unless one is given. If only the order of the scores
/// matters, a doubt that cannot change it is let pass.
Scores readScores(const SheetColumn& column, std::optional<QChar> decimalMark, bool onlyOrderMatters);

} // namespace twinscope::impact
