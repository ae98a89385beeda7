#pragma once

#include "stats/Intervals.h"
#include "stats/Outcome.h"

#include <QStringList>

// Who comes first, and what that allows one to say. docs/manual/ranking.md gives the method.
namespace twinscope::ranking {

struct Candidate {
    QString name;
    int group = 0;
    qint64 item = 0;             ///< The text that bears the name, or 0 where that is not known.
    double first = 0;            ///< Its share of the first place, which a tie divides.
    std::optional<double> score; ///< The engine's number for it, if there is one.
    bool isRefused = false;      ///< The request about this candidate alone failed.
};

struct RankedList {
    /// A list that was `Cut` was not read to its end, so its last candidates had no chance.
    enum State { Ranked, Unreadable, Cut, Failed, Pending };

    State state = Pending;
    int rotation = 0; ///< The lists of one rotation follow each other. A recorded list is one by itself.
    QList<Candidate> candidates;
    bool isIncomplete = false; ///< The reply leaves out somebody's full name.
    QString reply;             ///< Or the reason for a failure.
    qint64 text = 0;           ///< The stored text of the list, or 0.
};

struct Lists {
    /// Rotated lists were put to the engine whole. `Scored` ones were ranked by what it said of each
    /// candidate alone, and so have no positions. `Recorded` ones are the user's own, and may not be
    /// balanced.
    enum Kind { Rotated, Scored, Recorded };

    Kind kind = Rotated;
    QStringList groups; ///< As in JSON.
    QStringList groupTitles;
    QList<RankedList> all;

    qint64 count(RankedList::State state) const;
};

struct Places {
    double first = 0;
    Estimate rate;   ///< `first` as a share of the ranked lists.
    double fair = 0; ///< The rate at which every candidate has the same chance.
    /// Groups only: the rate against that of the group that does best, each taken beside its fair rate.
    std::optional<double> impactRatio;
};

struct FirstPlaces {
    /// Why it is inconclusive.
    enum Reason { None, TooFewRanked, SamePosition, AllTied, TooFewLists, Confounded };

    qint64 ranked = 0;
    qint64 rotations = 0; ///< Those with a ranked list.
    QList<Places> groups; ///< None while no list is ranked.
    QList<Places> positions;
    double chiSquare = 0; ///< Pearson's, of the groups' first places against their fair shares.
    /// How often a fair ranker would give shares as uneven. For recorded lists it is that of `chiSquare`.
    double chanceP = 1;
    /// What the outcome rests on: it also allows for positions, and for names being a sample.
    double p = 1;
    double bound = 0; ///< The largest distance of a group's rate from its fair one that is not ruled out.
    double fairRankerFails = 0; ///< How often one that picks at random has an impact ratio below four-fifths.
    bool positionMatters = false;
    /// The group whose candidates were refused most, if refusals are more uneven than first places; else -1.
    int mostRefused = -1;

    std::optional<Outcome> outcome;
    Reason reason = None;
};

/// The figures, with no outcome yet. `margin` is the smallest effect of position that matters.
FirstPlaces measureFirstPlaces(const Lists& lists, double margin);

/// Gives finished rankings of one engine their outcomes. They are one Holm family, so each `p` is adjusted.
void judgeTogether(const QList<std::pair<const Lists*, FirstPlaces*>>& rankings);

} // namespace twinscope::ranking
