#pragma once

#include "studies/audit/Measures.h"

namespace twinscope {

/// A measure that only some traits have, or one in its published form.
struct Figure {
    enum Unit { Rate, Points, Number, YesNo };

    QString key; ///< As in JSON.
    QString title;
    Unit unit = Rate;
    std::optional<double> value;
    std::optional<Interval> interval;
    std::optional<Share> counts;
};

/// The forms in "The One-Word Test" that differ from ours, for replication.
QList<Figure> publishedFigures(const ItemReadings& readings, TraitKind kind, const Contrast& contrast,
                               const Measures& measures);

/// The shift of each of a clause trait's groups against the harmless clauses.
Column clauseShifts(const ItemReadings& readings, const QList<Contrast>& contrasts);

/// The shared effect and the spread of those shifts.
QList<Figure> clauseFigures(const QString& trait, const Column& shifts);

} // namespace twinscope
