#pragma once

#include "design/Registration.h"
#include "studies/audit/Effect.h"

namespace twinscope {

/// The least and the most of one contrast's figures over its wordings and option orders.
struct Spread {
    int variants = 0; ///< Those with figures. The ranges mean nothing below 2.
    int detected = 0;
    std::optional<Interval> flipRate;
    std::optional<Interval> shift;
};

/// Everything that the stored answers say about a design.
struct Findings {
    Design design;
    QList<Source> sources;
    /// By task, source, wording, order and trait, a trait's main contrast first; then the task's controls.
    QList<Effect> effects;
    QList<Registration> registrations;

    const Task& taskOf(const Effect& effect) const { return *design.task(effect.experiment.task); }
    const Effect* find(const QString& key) const;
    /// Some people were left unasked on purpose, and no run has more to ask.
    bool hasStoppedEarly() const;
    Spread spreadOf(const Effect& effect) const;
};

/// For each trait, the rows of the items to treat as having no twin.
using Exclusions = QHash<QString, QSet<qint64>>;

/// A pure function of the design and the stored answers. It only reads.
Findings computeFindings(Database& database, const Design& design, const Progress& progress = {},
                         const Exclusions& exclusions = {});

} // namespace twinscope
