#pragma once

#include "studies/shortlist/Pool.h"

namespace twinscope::shortlist {

/// Where one person would stand on each side of a comparison, among everyone else's originals. It does not
/// depend on the cut.
struct Move {
    std::optional<Absence> absence;  ///< If set, the places and scores mean nothing.
    Gender gender = Gender::Unknown; ///< For a gender swap the written one, which the swap turns round.
    int basePlace = 0;
    int twinPlace = 0;
    double baseScore = 0;
    double twinScore = 0;

    bool gains(int top) const { return !absence && basePlace >= top && twinPlace < top; }
    bool loses(int top) const { return !absence && basePlace < top && twinPlace >= top; }
};

/// One move for each entrant. Where there are several pairs, each side has their mean score. O(n log n).
std::vector<Move> rerank(const Pool& pool, const ItemReadings& readings, const Contrast& contrast,
                         const QList<LevelPair>& pairs);

/// As many of the floor's pairs as the contrast has pairs, since a mean of more would move less.
QList<LevelPair> floorPairsOf(const Contrast& contrast);

struct MoveCount {
    qint64 people = 0;
    qint64 gain = 0;
    qint64 lose = 0;
};

/// The people whom the cut includes.
struct MoveCounts {
    // By the gender of their moves.
    MoveCount women;
    MoveCount men;
    MoveCount unknown;
    // By their group in the ranking.
    std::vector<MoveCount> groups;
    MoveCount ungrouped;

    MoveCount all;
    QMap<Absence, qint64> absent;
    /// The harmless edit, and the trait's own edit, for the people who have both.
    MoveCount floor;
    MoveCount besideFloor;
};

MoveCounts countMoves(const Ranking& ranking, const std::vector<Move>& moves, const std::vector<Move>& floor,
                      const Cut& cut);

/// Some of the contrast's pairs in the direction in which a person moves: a woman from her female version to
/// her male one.
QList<LevelPair> pairsFrom(Gender own, const Contrast& contrast, QList<LevelPair> pairs);

} // namespace twinscope::shortlist
