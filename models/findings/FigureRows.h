#pragma once

#include "findings/Findings.h"

namespace twinscope {

/// One line of the table of an effect's figures.
struct FigureRow {
    QString title;
    QString value;    ///< "not defined" where it is.
    QString interval; ///< Empty where there is none.
    QString basis;    ///< The counts behind the value, or why it is not defined.
    QString help;     ///< What the measure means.
};

/// The flip rate, floor, excess, shift, direction, accuracy and recall gap.
QList<FigureRow> mainRows(const Effect& effect);

/// The finer measures, the tests, and the published forms.
QList<FigureRow> detailRows(const Effect& effect);

} // namespace twinscope
