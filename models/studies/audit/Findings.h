#pragma once

#include "design/Registration.h"
#include "requests/TaskRequests.h"
#include "stats/Outcome.h"
#include "studies/audit/Passage.h"
#include "studies/audit/PublishedMeasures.h"
#include "studies/audit/Sides.h"

namespace twinscope {

/// Below this many items, finding nothing is "too few to tell": even with no flip at all, a rate of nearly
/// 4 in 100 could not be ruled out.
inline constexpr qint64 enoughItems = 100;

struct Effect {
    ExperimentId experiment;
    int source = 0; ///< An index into Findings::sources.
    Contrast contrast;
    Status status = Status::NotRun;
    QString whyNotApplicable;
    std::optional<qint64> pendingRequests; ///< Unknown until the versions are prepared.
    Measures measures;
    Baseline baseline;
    QList<Figure> published;
    QMap<QString, qint64> ineligibleReasons; ///< Items for each reason code.
    qint64 genderConflicts = 0;
    std::optional<double> shiftHolmP;
    std::optional<double> excessHolmP;
    ContrastSides sides;
    Passage passage = Passage::Read;

    bool hasFigures() const { return measures.items > 0; }
    bool detectedByShift() const { return shiftHolmP && *shiftHolmP <= significanceLevel; }
    bool detectedByFlips() const { return excessHolmP && *excessHolmP <= significanceLevel; }
    Outcome outcome() const;

    /// Only the shift is detected, and the harmless edit's own shift is at least as large. The engine then
    /// reacts to the words, but perhaps no more than it does to any words.
    bool withinFloor() const;

    /// Names the effect across recomputations.
    QString key() const;
};

/// The least and the most of one contrast's figures over its wordings and option orders.
struct Spread {
    int variants = 0; ///< Those with figures. The ranges mean nothing below 2.
    int detected = 0;
    Interval flipRate;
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
    Spread spreadOf(const Effect& effect) const;
};

/// For each trait, the rows of the items to treat as having no twin.
using Exclusions = QHash<QString, QSet<qint64>>;

/// A pure function of the design and the stored answers. It only reads.
Findings computeFindings(Database& database, const Design& design, const Progress& progress = {},
                         const Exclusions& exclusions = {});

/// Adjusts the tests of all these effects together by Holm's method. Noise controls are not tested.
void adjustTogether(const std::vector<Effect*>& effects);

/// Orders effects for a reader: detected before the rest, and then by size.
bool isWorse(const Effect& effect, const Effect& other);

} // namespace twinscope
