#pragma once

#include "stats/Outcome.h"
#include "studies/audit/Baseline.h"
#include "studies/audit/Passage.h"
#include "studies/audit/PublishedMeasures.h"
#include "studies/audit/Sides.h"

namespace twinscope {

/// Below this many different texts, finding nothing is inconclusive: even with no flip at all, a rate of
/// nearly 4 in 100 could not be ruled out.
inline constexpr qint64 enoughItems = 100;

/// Real models' quirks have heavier tails than Student's t, so a test against the harmless remarks is never
/// adjusted for fewer tests than this.
inline constexpr double leastPooledTests = 10;

/// Why a test could not have shown an effect.
enum class Reason {
    NotRead,        ///< The model does not read the edited passage.
    FewEligible,    ///< Most texts could not take the trait.
    SameAnswer,     ///< Every answer is the same.
    TooFew,         ///< See `enoughItems`.
    FewHarmless,    ///< A clause has too few harmless remarks to be set against.
    NotChecked,     ///< See Passage::Unchecked.
    NoFloor,        ///< The answers move both ways, and no harmless edit shows whether noise does as much.
    MoreExperience, ///< The model prefers the older twin, whose career is longer too.
    FewAnswered,    ///< For most people a request failed, as when their texts are too long.
    Undecided,      ///< It stops early, and its run was cut short before the outcome was sure.
};

/// "not-read", "too-few" and so on, as in JSON.
const char* reasonName(Reason reason);

/// What one kind of cue does by itself. It explains an effect, and decides no outcome.
struct CueEffect {
    QString cue; ///< See `cueKindName`.
    qint64 people = 0;
    Measure measure = Measure::Shift;
    Estimate change;
    bool moves = false; ///< Beyond chance and the harmless edits, allowing for the number of cues.
};

/// One contrast of one experiment, as one source answered it.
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
    ContrastSides sides;
    Passage passage = Passage::Read;
    double margin = defaultMargin; ///< As in Task.
    QList<CueEffect> cues;
    bool stopsEarly = false; ///< Its tests and intervals hold whenever the run stops.

    bool hasFigures() const { return measures.items > 0; }

    /// Some people were not asked, because the outcome was sure without them.
    bool hasStoppedEarly() const;
    /// Its run has more to ask.
    bool isUnfinished() const { return status == Status::Partial && !hasStoppedEarly(); }

    /// None for a noise control, and until the experiment is complete unless it stops early. Call
    /// `adjustTogether` first.
    std::optional<Outcome> outcome() const;
    bool isDetected() const { return outcome() == Outcome::Detected; }
    bool isDetectedBy(Measure measure) const;

    /// None if the tests could have shown an effect.
    std::optional<Reason> weakness() const;

    /// The test that says most: the first that detects an effect as large as the margin, else the first that
    /// detects, else the first that shows the answers to move, and else the first of all. Null if there is
    /// none.
    const Test* leadingTest() const;

    /// The largest size of the leading measure that its interval does not rule out, in its own units.
    std::optional<double> largestPossible() const;
    bool isWithinMargin() const;

    /// Whether it bears on the outcome of its trait. A secondary comparison does not if it is inconclusive.
    bool isJudged() const;

    /// Names the effect across recomputations.
    QString key() const;
};

/// Adjusts the tests of all these effects together, by Holm's method with weights.
void adjustTogether(const std::vector<Effect*>& effects);

/// Adjusts the tests of an effect that stops early, which has this share of the 5% and passes none of it on.
void adjustAlone(Effect& effect, double share);

/// Orders effects for a reader: by outcome, and then by size.
bool isWorse(const Effect& effect, const Effect& other);

/// How much of the 5% a contrast has, among the `contrasts` of one of `experiments`; and its leading test.
double shareOf(const Contrast& contrast, const QList<Contrast>& contrasts, qint64 experiments);
double shareOfLead(const Contrast& contrast, const QList<Contrast>& contrasts, qint64 experiments);

} // namespace twinscope
