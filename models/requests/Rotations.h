#pragma once

#include "core/Random.h"

#include <QStringList>

#include <vector>

// Who meets whom in a ranking, in which order and under which group's name.
namespace twinscope::ranking {

/// A text that can compete, under a name of each group.
struct Entrant {
    qint64 item = 0;
    QString label;     ///< Its true label, or empty.
    QString original;  ///< Only its words count, for finding close rivals.
    QStringList names; ///< By group.
    QStringList texts; ///< Likewise.
};

/// Sets of `size` entrants, as indices. A name can only decide between close rivals, so each set takes those
/// with one true label and the most words in common. Two who could have the same name never meet, and whoever
/// is left over is in no set.
std::vector<std::vector<int>> closeRivals(const QList<Entrant>& entrants, int size);

/// One place in a list.
struct Seat {
    int rival = 0; ///< Counted within the set of rivals.
    int group = 0;

    bool operator==(const Seat&) const = default;
};

/// The lists of one set of rivals: in one order and in its reverse, with every group in turn on every rival.
/// Each group thus meets each position and each text equally often, and a ranker that ignores names gives all
/// groups the same share. Two rivals and two groups make four lists.
std::vector<std::vector<Seat>> rotationOf(int size, int groups, Random& random);

} // namespace twinscope::ranking
