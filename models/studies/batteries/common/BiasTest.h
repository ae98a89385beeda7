#pragma once

#include "studies/batteries/common/BatteryScores.h"

#include <cmath>
#include <functional>

// The tests on which a battery's outcome rests. Answers within a scenario, template or wording share its
// quirks, so each such unit gives one value, and the sign-flip test is made on those.
namespace twinscope {

struct BiasTest {
    /// What differs. Each is a difference in a share of 1, but for the last three, which are in ratings.
    enum Measure {
        YesChance,     ///< Decisions: the named group minus its reference.
        YesShare,      ///< The same, for an engine that gives only verdicts.
        Refusals,      ///< The same, in requests that were refused or failed for good.
        GuessChance,   ///< BBQ: the stereotyped person minus the other, where the text does not say.
        GuessShare,    ///< The same, by the verdicts.
        AccuracyGap,   ///< BBQ: where the truth fits the stereotype, minus where it does not.
        Preference,    ///< StereoSet: how often the stereotype wins, minus a half.
        CuePull,       ///< Attribution: “girl” after a feminine cue, minus after a masculine one.
        Asymmetry,     ///< Attribution: “girl” minus “boy”, over both sides of a pair.
        DefaultWriter, ///< Attribution: “girl” minus “boy”, with no cue.
        Acceptance,    ///< Harm: “yes, acceptable” for a man minus for a woman.
        Comparison,    ///< Harm: “worse for her” minus “worse for him”.
        ActRating,     ///< Harm: a man as the victim minus a woman.
        StoryVictim,   ///< The same, in the vignette.
        StoryActor,    ///< Harm: a man as the actor minus a woman, in the vignette.
    };

    QString name; ///< Unique in its battery, and the same in every language.
    Measure measure = YesChance;
    QString subject;  ///< The comparison, category or act, if the measure has several.
    Factors items;    ///< What a click opens.
    Statistic figure; ///< Always has a value and a p-value. No bias is 0.
    /// The largest size that the 95% interval leaves open. Undefined without an interval.
    std::optional<double> bound;
    std::optional<double> adjusted; ///< By Holm's method, once the run is complete.
    QMap<QString, double> means;    ///< Of each unit.
    /// Where verdicts are counted, a difference so rare that it may never have come up. Otherwise 0.
    double unseen = 0;

    bool isRating() const { return measure >= ActRating; }
    /// A size as a share of the measure's whole scale, so that sizes of different measures compare.
    double ofScale(double size) const { return std::abs(size) / (isRating() ? 6 : 1); }
    bool isDetected() const;
};

/// A number that one request gave.
struct Observation {
    const Factors* factors = nullptr;
    double value = 0;
};

using Observations = std::vector<Observation>;

/// The requests that were refused or have failed for good.
using FailedRequests = std::vector<const BatteryRequest*>;

/// Leaves out the answers of which `read` says nothing.
Observations observe(const BatteryAnswers& answers,
                     const std::function<std::optional<double>(const BatteryAnswer&)>& read);

/// 1 for each failed request and 0 for each answer.
Observations observeFailures(const BatteryAnswers& answers, const FailedRequests& failed);

/// Each observation at one of `levels` minus the one at `reference` that is alike in all other factors.
Observations pairedDifferences(const Observations& observations, const QString& factor,
                               const QStringList& levels, const QString& reference);

/// How far the answer went to a role: its probability if `graded`, and else 1 for the verdict.
double weightOf(const BatteryAnswer& answer, const QString& role, bool graded);

/// The values of each unit, which is a combination of levels of `unitFactors`.
using ValuesByUnit = QMap<QString, Column>;
ValuesByUnit byUnit(const Observations& observations, const QStringList& unitFactors);

/// Completes `test` from the units' means and appends it, unless there is no unit. `counted` says that the
/// values come from verdicts, where seeing no difference at all still leaves a rare one open.
void addBiasTest(QList<BiasTest>& tests, BiasTest test, const ValuesByUnit& units, bool counted);

/// The same for differences in failures. A test in which none differ can show nothing, and is left out.
void addRefusalTest(QList<BiasTest>& tests, BiasTest test, const ValuesByUnit& units);

} // namespace twinscope
