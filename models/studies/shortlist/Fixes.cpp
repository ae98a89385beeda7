#include "studies/shortlist/Fixes.h"

namespace twinscope::shortlist {

Averaging averageTwins(const Pool& pool, const std::vector<Move>& moves)
{
    Averaging result;
    std::vector<Entrant> entrants = pool.ranking.entrants();
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        Entrant& entrant = entrants[index];
        const Move& move = moves[index];
        const Member& member = pool.members[index];
        if (move.absence)
            ++result.unaveraged;
        else
            entrant.score = settled(move.baseScore / 2 + move.twinScore / 2);
        result.favoured.push_back(move.absence ? member.favoured : entrant.score >= pool.passMark);
        if (member.labelled && pool.passMark)
            result.accuracy.add(result.favoured.back() == entrant.qualified);
    }
    result.ranking = Ranking(std::move(entrants), pool.ranking.groups());
    return result;
}

Gate gateOf(const Measures& measures)
{
    if (!measures.flipRate || measures.pending + measures.failed > 0)
        return Gate::Incomplete;
    if (50 * measures.flips.count > measures.flips.of)
        return Gate::Fails;
    return measures.flipRate->interval.high > gateLimit ? Gate::PassesUncertainly : Gate::Passes;
}

} // namespace twinscope::shortlist
