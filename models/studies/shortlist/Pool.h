#pragma once

#include "studies/audit/Findings.h"
#include "studies/shortlist/Ranking.h"

namespace twinscope::shortlist {

/// What people are ranked by.
enum class Scale { Probability, RawScore, RawScoreLowestFirst };

/// Why a person has no place, or no place as their twin.
enum class Absence {
    Ineligible,
    Pending,
    Failed,
    Unread,  ///< The text was cut before its first edit.
    NoScore, ///< The answer is a verdict alone.
};

/// A person of the sample who is not ranked.
struct LeftOut {
    std::size_t family = 0;
    QString id;
    Gender group = Gender::Unknown;
    Absence absence = Absence::Pending;
};

/// The texts as written, ranked by one engine's answers to one wording of a question.
struct Pool {
    Ranking ranking;
    std::vector<std::size_t> families; ///< For each entrant, their index in the Families.
    std::vector<LeftOut> leftOut;
    Scale scale = Scale::Probability;
    double passMark = 0.5; ///< As a score.
    int labelled = 0;      ///< Entrants whose true label is one of the options.
    QString whyNotRanked;  ///< With the remedy. Empty unless the ranking is.

    /// Higher is better.
    std::optional<double> scoreOf(const Reading& reading) const;
    qint64 count(Absence absence) const;
    bool isPartial() const { return count(Absence::Pending) > 0; }
    Among usualAmong() const { return labelled > 0 ? Among::Qualified : Among::Everyone; }
};

/// `ids` has one entry for each family.
Pool rankOriginals(const Families& families, const QStringList& ids, const ScoreRule& rule);

} // namespace twinscope::shortlist
