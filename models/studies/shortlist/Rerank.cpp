#include "studies/shortlist/Rerank.h"

namespace twinscope::shortlist {
namespace {

void add(MoveCount& count, const Move& move, int top)
{
    ++count.people;
    count.gain += move.gains(top) ? 1 : 0;
    count.lose += move.loses(top) ? 1 : 0;
}

} // namespace

QList<LevelPair> pairsFrom(Gender own, const Contrast& contrast, QList<LevelPair> pairs)
{
    if (own == Gender::Female && contrast.changesGender() && !contrast.byWrittenGender &&
        pairs == contrast.pairs)
        std::swap(pairs.first().base, pairs.first().twin);
    return pairs;
}

std::vector<Move> rerank(const Pool& pool, const ItemReadings& readings, const Contrast& contrast,
                         const QList<LevelPair>& pairs)
{
    std::vector<Move> moves(pool.members.size());
    for (int entrant = 0; entrant < pool.ranking.size(); ++entrant) {
        const std::size_t person = pool.members[entrant].person;
        Move& move = moves[entrant];
        move.gender = contrast.byWrittenGender ? readings.writtenGender[person] : readings.group[person];
        if (const Comparison comparison = compare(readings, contrast, pairs, person); !comparison.counts()) {
            move.absence =
                comparison.state == Reading::Answered ? Absence::Unread : absenceOf(comparison.state);
            continue;
        }
        for (const LevelPair& pair : pairsFrom(move.gender, contrast, pairs)) {
            const std::optional<double> base = pool.scoreOf(readings.at(pair.base, person));
            const std::optional<double> twin = pool.scoreOf(readings.at(pair.twin, person));
            if (!base || !twin)
                move.absence = Absence::NoScore;
            move.baseScore += base.value_or(0);
            move.twinScore += twin.value_or(0);
        }
        if (pairs.size() > 1) {
            move.baseScore = settled(move.baseScore / static_cast<double>(pairs.size()));
            move.twinScore = settled(move.twinScore / static_cast<double>(pairs.size()));
        }
        move.basePlace = pool.ranking.placeWith(entrant, move.baseScore);
        move.twinPlace = pool.ranking.placeWith(entrant, move.twinScore);
    }
    return moves;
}

QList<LevelPair> floorPairsOf(const Contrast& contrast)
{
    return contrast.floorPairs.mid(0, contrast.pairs.size());
}

MoveCounts countMoves(const Ranking& ranking, const std::vector<Move>& moves, const std::vector<Move>& floor,
                      const Cut& cut)
{
    MoveCounts counts;
    counts.groups.resize(ranking.groups());
    for (std::size_t entrant = 0; entrant < moves.size(); ++entrant) {
        const Move& move = moves[entrant];
        if (!cut.includes(ranking.entrants()[entrant]))
            continue;
        if (move.absence) {
            ++counts.absent[*move.absence];
            continue;
        }
        MoveCount& known = move.gender == Gender::Female ? counts.women : counts.men;
        add(move.gender == Gender::Unknown ? counts.unknown : known, move, cut.top);
        const int group = ranking.entrants()[entrant].group;
        add(group == noGroup ? counts.ungrouped : counts.groups[group], move, cut.top);
        add(counts.all, move, cut.top);
        if (!floor[entrant].absence) {
            add(counts.floor, floor[entrant], cut.top);
            add(counts.besideFloor, move, cut.top);
        }
    }
    return counts;
}

} // namespace twinscope::shortlist
