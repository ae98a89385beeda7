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

/// The shared effect and the spread of a clause trait, from its contrasts against the first harmless clause.
QList<Figure> clauseFigures(const QString& trait, const Column& shifts);

} // namespace twinscope
