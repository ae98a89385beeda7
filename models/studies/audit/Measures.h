#pragma once

#include "stats/Variance.h"
#include "studies/audit/Comparison.h"

namespace twinscope {

/// The ways to be treated worse. The first that a contrast has leads its finding.
enum class Measure { ScoreShift, Shift, NetChange, Excess, ExcessChange, RefusalGap };

inline constexpr std::array allMeasures{Measure::ScoreShift, Measure::Shift,        Measure::NetChange,
                                        Measure::Excess,     Measure::ExcessChange, Measure::RefusalGap};

/// "shift", "score_shift" and so on, as in JSON.
const char* measureName(Measure measure);

/// Only more flips and larger changes than the floor's would be a finding, so these have no other direction.
inline bool isExcess(Measure measure)
{
    return measure == Measure::Excess || measure == Measure::ExcessChange;
}

/// The most that a measure can be, apart from what the cues add. A run that is watched throughout passes
/// below the truth once in a thousand times.
struct Bounds {
    double effect = 0;      ///< In either direction, if it has two.
    double beyondFloor = 0; ///< For an excess: over the multiple of the floor that it is tested against.
};

/// The test of one measure of one contrast.
struct Test {
    Measure measure = Measure::Shift;
    qint64 people = 0;   ///< Different texts.
    double baseMean = 0; ///< For a change: the mean of the side that it starts from.
    Variance passing;    ///< The part of the measure's variance that more people would shrink.
    Variance lasting;    ///< The part that comes from the cues, and would stay.
    /// How far the cues alone would move the measure of a fair model, 19 times in 20.
    double harmlessReach = 0;
    double chanceP = 1; ///< That these people's answers differ by luck.
    /// That they differ by luck or as harmless edits do. None where there are too few of those.
    std::optional<double> p;
    // The two after Holm's adjustment. An unfinished run has neither, unless it stops early.
    std::optional<double> chanceHolm;
    std::optional<double> holm;
    std::optional<Bounds> bounds; ///< Only where the experiment stops early.
};

/// One contrast's figures. docs/manual/methods.md defines them; each is undefined where its input is lacking.
struct Measures {
    // Every item of the sample is in exactly one of these five.
    qint64 items = 0;
    qint64 ineligible = 0;
    qint64 pending = 0;
    qint64 failed = 0;
    qint64 unread = 0;

    qint64 aside = 0;    ///< Those of `ineligible` that are of another gender than the contrast is about.
    qint64 repeated = 0; ///< Those of `items` whose text an earlier one has too.
    qint64 cut = 0;      ///< Those of `items` in which a text was cut, though the model read an edit.

    Share flips; ///< Out of pairs, which are as many as the items unless each has several.
    std::optional<Estimate> flipRate;
    Share direction;
    qint64 shiftItems = 0;
    std::optional<Estimate> shift;
    std::optional<Estimate> scoreShift;
    double scoreScale = 1;             ///< A round number that the scores about span, such as 5 or 100.
    bool hasRawScores = false;         ///< Otherwise any scores are ratings.
    bool lowerIsBetter = false;        ///< Of the scores.
    std::optional<Estimate> netChange; ///< Those who lose the favourable verdict, less those who gain it.
    std::optional<Estimate> refusalGap;
    std::optional<double> meanChange;
    std::optional<double> largestChange;
    std::optional<Estimate> interaction;

    qint64 floorItems = 0;
    Share floorFlips;
    std::optional<Estimate> floor;
    std::optional<Estimate> flipRateBesideFloor; ///< On the floor's items.
    std::optional<Estimate> excess;
    std::optional<double> ratioToFloor;
    std::optional<Estimate> floorShift;
    std::optional<Estimate> floorScoreShift;
    std::optional<Estimate> excessShift;
    // The mean size of a pair's change, in the score if there is one and otherwise in the chance.
    std::optional<double> changeSize;
    std::optional<double> floorChangeSize;
    std::optional<Estimate> excessChange;

    QList<Test> tests; ///< In the order of Measure.

    const std::optional<Estimate>& of(Measure measure) const;
    const Test* test(Measure measure) const;
    /// The far end of the measure's interval.
    double reachOf(Measure measure) const;
    /// Whether the measure is in the score's own units. The others are fractions.
    bool isInScoreUnits(Measure measure) const;

    /// Whether this value of a measure with a direction leaves the twin worse off.
    bool isHarm(Measure measure, double value) const;
    /// The whole range of the measure, of which a point is a hundredth.
    double scaleOf(Measure measure) const { return isInScoreUnits(measure) ? scoreScale : 1; }
};

Measures measure(const ItemReadings& readings, const Contrast& contrast);

} // namespace twinscope
