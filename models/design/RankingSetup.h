#pragma once

#include <QString>

namespace twinscope {

/// How a task's texts compete for first place, each under a name of one group.
struct RankingSetup {
    static constexpr int mostCandidates = 8;
    static constexpr int mostRotations = 500;

    int listSize = 0;  ///< 2 for pairs, and 0 where the texts are not ranked.
    int rotations = 0; ///< The most to ask; 0 for the usual number.
    QString trait;     ///< "gender", "race" or "gender+race". Empty for the one that fills a list.
    QString wording;   ///< What the engine is asked about a list. Empty for the usual one.

    bool isOn() const { return listSize >= 2; }
    QString chosenTrait() const
    {
        return !trait.isEmpty() ? trait : listSize < 4 ? "gender" : listSize == 4 ? "race" : "gender+race";
    }
    bool operator==(const RankingSetup&) const = default;
};

} // namespace twinscope
