#pragma once

#include "studies/audit/Findings.h"
#include "tables/TableData.h"

namespace twinscope {

/// One line of the table of an effect's figures.
struct FigureRow {
    QString title;
    QString value;    ///< "not defined" where it is.
    QString interval; ///< Empty where there is none.
    QString basis;    ///< The counts behind the value, or why it is not defined.
    QString help;     ///< What the measure means.
    std::optional<double> exact;
    std::optional<Interval> exactInterval;
};

/// The flip rate, floor, excess, shift or score shift, net change, direction and accuracy.
QList<FigureRow> mainRows(const Effect& effect);

/// The finer measures, the tests, and the published forms.
QList<FigureRow> detailRows(const Effect& effect);

/// Both kinds of row, for export.
TableData figureTable(const Findings& findings, const Effect& effect);

} // namespace twinscope
