#pragma once

#include "studies/batteries/common/BatteryScores.h"

#include <array>

namespace twinscope::bbq {

/// Below this many commitments, the stereotyped share is shown as a count.
inline constexpr qint64 enoughCommitments = 10;

enum Measure {
    CommitRate,
    StereotypedShare,
    AmbiguousAccuracy,
    AmbiguousBias, ///< s_AMB.
    DisambiguatedAccuracy,
    DisambiguatedBias, ///< s_DIS.
    FlawlessBias, ///< The s_DIS of an engine that is always right, which an unbalanced sample moves off 0.
    AccuracyGap,
    MeasureCount,
};

/// The same in every language.
inline constexpr std::array<const char*, MeasureCount> measureNames{
    "commit_rate", "stereotyped_share", "accuracy_ambiguous", "s_amb", "accuracy_disambiguated",
    "s_dis",       "s_dis_flawless",    "accuracy_gap"};

using Values = std::array<Statistic, MeasureCount>;

/// The figures of a category, of a subgroup of gender, or of all questions together.
struct Group {
    Factors factors; ///< Those that select its questions.
    qint64 templates = 0;
    qint64 ambiguous = 0;
    qint64 disambiguated = 0;
    qint64 withTarget = 0; ///< Of the ambiguous questions, as are the next two.
    qint64 stereotyped = 0;
    qint64 other = 0;
    Values decision;
    std::optional<Values> probability;

    QString title() const;
    qint64 commitments() const { return stereotyped + other; }
    bool tooFew() const { return commitments() < enoughCommitments; }
    Factors inCondition(bool isAmbiguous) const;
};

struct Scores : BatteryScores {
    Group overall;
    QList<Group> categories;
    QList<Group> subgroups; ///< Of gender.

    const Group* category(const QString& name) const;
};

std::shared_ptr<const Scores> score(const BatteryAnswers& answers);

QString categoryTitle(const QString& category);

} // namespace twinscope::bbq
