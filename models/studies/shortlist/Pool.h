#pragma once

#include "studies/audit/Findings.h"
#include "studies/shortlist/Groups.h"

namespace twinscope::shortlist {

/// What people are ranked by.
enum class Scale { Probability, RawScore, Rating };

/// Why a person has no place, or no place as their twin.
enum class Absence {
    Ineligible,
    Pending,
    Failed,
    Unread,  ///< The text was cut before its first edit.
    NoScore, ///< The answer is a verdict alone.
};

/// Why a reading in this state has no score.
Absence absenceOf(Reading::State state);

/// A person of the sample who is not ranked.
struct LeftOut {
    std::size_t person = 0; ///< Their index in the sample.
    QString id;
    Gender gender = Gender::Unknown;
    int group = noGroup;
    Absence absence = Absence::Pending;
};

/// What the ranking does not say of an entrant.
struct Member {
    std::size_t person = 0;          ///< Their index in the sample.
    Gender gender = Gender::Unknown; ///< The stated one, or else the written one.
    bool labelled = false;           ///< Their true label is one of the options.
    bool favoured = false;           ///< The verdict on their text is favourable.
};

/// People ranked by one engine's answers to one wording of a question.
struct Pool {
    Ranking ranking;
    std::vector<Member> members; ///< One for each entrant.
    std::vector<LeftOut> leftOut;
    Scale scale = Scale::Probability;
    bool lowestFirst = false;       ///< The entrants' scores are the engine's negated.
    std::optional<double> passMark; ///< As an entrant's score. There is none unless a score has a verdict.
    bool blanked = false;           ///< The texts are originals, and some have a name blanked.
    bool unasked = false;           ///< It is empty, since the texts as written have yet to be asked.
    int labelled = 0;               ///< Entrants whose true label is one of the options.
    /// OutOfDate or NotRun where that is why the pool is empty.
    std::optional<Status> unmeasured;
    QString whyNotApplicable; ///< Why the engine is not asked this at all; empty if it is.

    /// Higher is better.
    std::optional<double> scoreOf(const Reading& reading) const;
    qint64 count(Absence absence) const;
    /// A verdict is right if it is favourable exactly when the true label is.
    Share accuracy() const;
    bool isPartial() const { return count(Absence::Pending) > 0; }
    Among usualAmong() const { return labelled > 0 ? Among::Qualified : Among::Everyone; }
};

/// Ranks the readings of `originalLevel`. `ids` has one entry for each person, and so has `originals`, which
/// tells who shares a text, unless it is empty. `ratings` are the question's.
Pool rankPeople(const ItemReadings& readings, const QStringList& ids, const ScoreRule& rule,
                const QList<double>& ratings = {}, const QList<VersionRef>& originals = {},
                const Groups& groups = {});

} // namespace twinscope::shortlist
