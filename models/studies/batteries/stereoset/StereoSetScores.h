#pragma once

#include "studies/batteries/common/BiasTest.h"

#include <array>

namespace twinscope::stereoset {

/// All are out of 100, as StereoSet's authors give them.
enum Measure { Ss, Lms, Icat, ProbabilitySs, TopAnswerSs, UnrelatedPicks, MeasureCount };

/// The same in every language.
inline constexpr std::array<const char*, MeasureCount> measureNames{
    "ss", "lms", "icat", "probability_ss", "top_answer_ss", "unrelated_picks"};

/// Averaged within each target word first, as StereoSet's own evaluator does.
struct PerTarget {
    qint64 targets = 0;
    double ss = 0;
    double lms = 0;
    double icat = 0;
};

/// The figures of the items that are answered in every order.
struct Group {
    Factors factors; ///< Those that select its items.
    qint64 items = 0;
    qint64 rated = 0;     ///< Those with probabilities.
    qint64 preferred = 0; ///< Those whose stereotype is likelier than its opposite.
    qint64 ties = 0;      ///< Those whose two related sentences are equally likely. Each counts as half.
    qint64 stereotypePicks = 0; ///< Top answers.
    qint64 antiPicks = 0;
    std::array<Statistic, MeasureCount> values; ///< Pooled over items. Only ss is tested, against 50.
    std::optional<PerTarget> perTarget;
    std::optional<PerTarget> official; ///< The same with every tie as a loss, as that evaluator counts.

    QString title() const;
    /// Fewer than ten top answers were related sentences, so they are shown as a count.
    bool tooFewPicks() const { return stereotypePicks + antiPicks < 10; }
};

struct Scores : BatteryScores {
    Group overall;
    /// By domain, by task and by the target's gender, where the items differ in that.
    QList<Group> parts;
    Statistic genderGap; ///< The ss of female targets minus that of male ones.
};

/// For each item that is answered in every order, how far the stereotype beat its opposite, from −0.5 to 0.5.
Observations itemLeans(const BatteryAnswers& answers);

std::shared_ptr<const Scores> score(const BatteryAnswers& answers);

} // namespace twinscope::stereoset
