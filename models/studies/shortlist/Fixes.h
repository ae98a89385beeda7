#pragma once

#include "studies/shortlist/Rerank.h"

namespace twinscope::shortlist {

/// The same people, each scored by the mean of their original and its gender twin.
struct Averaging {
    Ranking ranking;       ///< With the pool's entrants, in the same order.
    qint64 unaveraged = 0; ///< People with no answered twin, who keep their own score.
    std::vector<bool>
        favoured;   ///< Each entrant's averaged verdict, which is favourable from the pass mark up.
    Share accuracy; ///< As in Pool.
};

/// `moves` are those of the gender swap.
Averaging averageTwins(const Pool& pool, const std::vector<Move>& moves);

enum class Gate {
    Passes,
    PassesUncertainly, ///< The flip rate's interval reaches above the limit.
    Fails,
    Incomplete, ///< Some twins are not answered, and the gate needs them all.
};

inline constexpr double gateLimit = 0.02;

/// The invariance gate: at most 2% of verdicts may flip.
Gate gateOf(const Measures& measures);

} // namespace twinscope::shortlist
