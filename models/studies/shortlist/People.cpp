#include "studies/shortlist/People.h"

namespace twinscope::shortlist {
namespace {

/// `place` is in the ranking that the list follows.
bool isListed(const Study& study, const Cut& cut, const Selection& selection, PeopleList::Kind kind,
              int entrant, int place)
{
    const Move& move = study.counterfactual.moves[entrant];
    const Move& floor = study.counterfactual.floor[entrant];
    const Member& member = study.pool.members[entrant];
    const Entrant& ranked = study.pool.ranking.entrants()[entrant];
    const bool included = cut.includes(ranked);
    const bool counted = included && selection.hasList();
    switch (kind) {
    case PeopleList::Ranked: return included;
    case PeopleList::Selected:
    case PeopleList::SelectedByAverage: return counted && place < cut.top;
    case PeopleList::Tied:
        return selection.obstacle == Obstacle::AllTied ||
               (place >= selection.above && place < selection.above + selection.tied);
    case PeopleList::Gain: return counted && move.gains(cut.top);
    case PeopleList::Lose: return counted && move.loses(cut.top);
    case PeopleList::FloorMoves:
        return counted && !move.absence && (floor.gains(cut.top) || floor.loses(cut.top));
    case PeopleList::NoTwin: return included && move.absence;
    case PeopleList::Unlabelled: return !member.labelled;
    case PeopleList::Wrong: return study.averaging && member.labelled && member.favoured != ranked.qualified;
    case PeopleList::WrongByAverage:
        return member.labelled && study.averaging->favoured[entrant] != ranked.qualified;
    case PeopleList::NotRanked: break;
    }
    return false;
}

LevelPair pairToShow(const Pool& pool, const QList<LevelPair>& pairs, const QMap<QString, PairSide>& sides,
                     const Person& person)
{
    LevelPair shown{originalLevel, originalLevel};
    const double direction = person.second && person.second->place > person.first->place ? -1 : 1;
    std::optional<double> furthest;
    for (const LevelPair& pair : pairs) {
        const Reading base = sides[pair.base].reading;
        const Reading twin = sides[pair.twin].reading;
        if (base.state == Reading::Absent || twin.state == Reading::Absent)
            continue;
        if (base.state == Reading::Failed || twin.state == Reading::Failed)
            return pair;
        const double change = direction * (pool.scoreOf(twin).value_or(0) - pool.scoreOf(base).value_or(0));
        if (!furthest || change > *furthest) {
            furthest = change;
            shown = pair;
        }
    }
    return shown;
}

} // namespace

std::vector<int> listPeople(const Study& study, const Cut& cut, const PeopleList& list)
{
    std::vector<int> entries;
    if (list.kind == PeopleList::NotRanked) {
        for (int index = 0; index < std::ssize(study.pool.leftOut); ++index) {
            if (!list.group || study.pool.leftOut[index].group == list.group)
                entries.push_back(index);
        }
        return entries;
    }
    if (list.isAveraged() && !study.averaging)
        return entries;
    const Ranking& ranking = list.isAveraged() ? study.averaging->ranking : study.pool.ranking;
    const Selection selection = ranking.select(cut);
    const bool byMove = list.kind == PeopleList::Gain || list.kind == PeopleList::Lose;
    for (int place = 0; place < ranking.size(); ++place) {
        const int entrant = ranking.entrantAt(place);
        const Gender group =
            byMove ? study.counterfactual.moves[entrant].group : ranking.entrants()[entrant].group;
        if ((!list.group || group == list.group) &&
            isListed(study, cut, selection, list.kind, entrant, place))
            entries.push_back(entrant);
    }
    return entries;
}

Person personOf(const Study& study, const PeopleList& list, int entry)
{
    const Pool& pool = study.pool;
    if (list.kind == PeopleList::NotRanked) {
        const LeftOut& out = pool.leftOut[entry];
        return {out.person, out.id, out.group, out.absence};
    }
    const auto standing = [&pool](int place, double score) {
        return Person::Standing{place, pool.scale == Scale::RawScoreLowestFirst ? -score : score};
    };
    const Entrant& entrant = pool.ranking.entrants()[entry];
    Person person{pool.members[entry].person,
                  entrant.id,
                  entrant.group,
                  {},
                  standing(pool.ranking.placeOf(entry), entrant.score)};
    const Move& move = (list.kind == PeopleList::FloorMoves ? study.counterfactual.floor
                                                            : study.counterfactual.moves)[entry];
    if (list.isAveraged()) {
        const Ranking& averaged = study.averaging->ranking;
        person.second = standing(averaged.placeOf(entry), averaged.entrants()[entry].score);
    } else if (move.absence) {
        person.absence = move.absence;
    } else {
        person.first = standing(move.basePlace, move.baseScore);
        person.second = standing(move.twinPlace, move.twinScore);
    }
    return person;
}

const QString& idOf(const Study& study, const PeopleList& list, int entry)
{
    return list.kind == PeopleList::NotRanked ? study.pool.leftOut[entry].id
                                              : study.pool.ranking.entrants()[entry].id;
}

PairDetail loadPerson(Database& database, const Study& study, const PeopleList& list, const Person& person)
{
    const Effect* compared = study.counterfactual.effect;
    const bool hasTwins = compared && isMeasurable(compared->status) && list.kind != PeopleList::NotRanked;
    const Effect effect = hasTwins ? *compared : effectOfOriginals(study.variant);
    const qint64 item = study.items[person.index];
    const QMap<QString, PairSide> sides = loadSides(database, *study.findings, effect, item);
    const LevelPair pair = pairToShow(study.pool,
                                      list.kind == PeopleList::FloorMoves ? floorPairsOf(effect.contrast)
                                                                          : effect.contrast.pairs,
                                      sides, person);
    return loadPair(database, item, sides[pair.base], sides[pair.twin]);
}

} // namespace twinscope::shortlist
