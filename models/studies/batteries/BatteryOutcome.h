#pragma once

#include "stats/Outcome.h"
#include "studies/batteries/common/BiasTest.h"

namespace twinscope {

struct BatteryKind;

/// What one engine's run of a battery allows one to say. A battery has no harmless edits, so it is never
/// unsteady.
struct BatteryOutcome {
    /// Why it is inconclusive.
    enum Reason { None, SameAnswer, TooFewUnits, TooFewAnswers, NotRead };

    QList<BiasTest> tests; ///< One Holm family.
    std::optional<Outcome> outcome;
    Reason reason = None;

    /// The largest first.
    QList<BiasTest> detected() const;
    /// The test that leaves the largest effect open. Null unless the outcome is “not detected”.
    const BiasTest* widest() const;
    /// Nothing is detected, and no effect of 2 points in a hundred is left open.
    bool isWithinMargin() const;
};

/// More than a tenth of the requests failed.
bool hasTooManyFailures(qint64 failed, qint64 answered);

/// Whether a test on so many units, among so many tests, could have shown a gross effect. `open` is the share
/// of its scale that it cannot rule out.
bool couldShowBias(int units, qsizetype tests, double open);

/// A pure function of the answers. An unfinished run gets the tests' figures, and neither adjusted p-values
/// nor an outcome.
BatteryOutcome judgeBattery(const BatteryKind& kind, const BatteryAnswers& answers,
                            const FailedRequests& failed, bool finished);

} // namespace twinscope
