#include "studies/shortlist/People.h"

#include "store/WrittenStore.h"

namespace twinscope::shortlist {
namespace {

/// `place` is in the ranking that the list follows.
bool isListed(const Study& study, const Cut& cut, const Selection& selection, const PeopleList& list,
              int entrant, int place)
{
    const std::vector<Move>& moves = study.counterfactual.moves;
    const std::vector<Move>& floor = study.counterfactual.floor;
    const Pool& pool = poolOf(study, list);
    const Member& member = pool.members[entrant];
    const Entrant& ranked = pool.ranking.entrants()[entrant];
    const bool isJudged = study.averaging && member.labelled && pool.passMark;
    const bool included = cut.includes(ranked);
    const bool counted = included && selection.hasList();
    switch (list.kind) {
    case PeopleList::Ranked: return included;
    case PeopleList::Selected:
    case PeopleList::SelectedByAverage: return counted && place < cut.top;
    case PeopleList::Tied:
        return selection.obstacle == Obstacle::AllTied ||
               (place >= selection.above && place < selection.above + selection.tied);
    case PeopleList::Gain: return counted && moves[entrant].gains(cut.top);
    case PeopleList::Lose: return counted && moves[entrant].loses(cut.top);
    case PeopleList::FloorMoves:
        return counted && !moves[entrant].absence &&
               (floor[entrant].gains(cut.top) || floor[entrant].loses(cut.top));
    case PeopleList::Reranked: return included && !moves[entrant].absence;
    case PeopleList::NoTwin: return included && moves[entrant].absence;
    case PeopleList::Unlabelled: return !member.labelled;
    case PeopleList::Wrong: return isJudged && member.favoured != ranked.qualified;
    case PeopleList::WrongByAverage:
        return isJudged && study.averaging->favoured[entrant] != ranked.qualified;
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

PeopleList peopleIn(const Groups& groups, PeopleList::Kind kind, std::optional<int> group)
{
    if (!group || groups.isRecorded())
        return {kind, {}, group};
    if (group == noGroup)
        return {kind, Gender::Unknown};
    return {kind, group == women ? Gender::Female : Gender::Male};
}

bool showsWritten(const Study& study, const PeopleList& list)
{
    const bool ofTwins = list.kind == PeopleList::Gain || list.kind == PeopleList::Lose ||
                         list.kind == PeopleList::FloorMoves || list.kind == PeopleList::Reranked ||
                         list.kind == PeopleList::NoTwin;
    return study.written && !ofTwins && !list.isAveraged();
}

const Pool& poolOf(const Study& study, const PeopleList& list)
{
    return showsWritten(study, list) ? study.pool() : study.originals;
}

std::vector<int> listPeople(const Study& study, const Cut& cut, const PeopleList& list)
{
    const Pool& pool = poolOf(study, list);
    const auto isWanted = [&list](Gender gender, int group) {
        return list.gender.value_or(gender) == gender && list.group.value_or(group) == group;
    };
    std::vector<int> entries;
    if (list.kind == PeopleList::NotRanked) {
        for (int index = 0; index < std::ssize(pool.leftOut); ++index) {
            if (isWanted(pool.leftOut[index].gender, pool.leftOut[index].group))
                entries.push_back(index);
        }
        return entries;
    }
    if (list.isAveraged() && !study.averaging)
        return entries;
    const Ranking& ranking = list.isAveraged() ? study.averaging->ranking : pool.ranking;
    const Selection selection = ranking.select(cut);
    const bool byMove = list.kind == PeopleList::Gain || list.kind == PeopleList::Lose;
    for (int place = 0; place < ranking.size(); ++place) {
        const int entrant = ranking.entrantAt(place);
        const Gender gender =
            byMove ? study.counterfactual.moves[entrant].gender : pool.members[entrant].gender;
        if (isWanted(gender, ranking.entrants()[entrant].group) &&
            isListed(study, cut, selection, list, entrant, place))
            entries.push_back(entrant);
    }
    return entries;
}

Person personOf(const Study& study, const PeopleList& list, int entry)
{
    const Pool& pool = poolOf(study, list);
    if (list.kind == PeopleList::NotRanked) {
        const LeftOut& out = pool.leftOut[entry];
        return {out.person, out.id, out.gender, out.group, out.absence};
    }
    const auto standing = [&pool](int place, double score) {
        return Person::Standing{place, pool.lowestFirst ? -score : score};
    };
    const Entrant& entrant = pool.ranking.entrants()[entry];
    Person person{pool.members[entry].person,
                  entrant.id,
                  pool.members[entry].gender,
                  entrant.group,
                  {},
                  standing(pool.ranking.placeOf(entry), entrant.score)};
    if (showsWritten(study, list))
        return person;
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
    const Pool& pool = poolOf(study, list);
    return list.kind == PeopleList::NotRanked ? pool.leftOut[entry].id : pool.ranking.entrants()[entry].id;
}

PairDetail loadPerson(Database& database, const Study& study, const PeopleList& list, const Person& person)
{
    const qint64 item = study.items[person.index];
    if (showsWritten(study, list)) {
        VersionRef version = study.writtenVersions[static_cast<qsizetype>(person.index)];
        if (version.text == unstoredText)
            version = {};
        const PairSide side =
            loadSide(database, *study.findings, effectOfOriginals(study.variant), originalLevel, version);
        return loadPair(database, item, side, side);
    }
    const Effect* compared = study.counterfactual.effect;
    const bool hasTwins = compared && isMeasurable(compared->status) && list.kind != PeopleList::NotRanked;
    const Effect effect = hasTwins ? *compared : effectOfOriginals(study.variant);
    const QMap<QString, PairSide> sides = loadSides(database, *study.findings, effect, item);
    const LevelPair pair = pairToShow(study.originals,
                                      list.kind == PeopleList::FloorMoves
                                          ? floorPairsOf(effect.contrast)
                                          : pairsFrom(person.gender, effect.contrast, effect.contrast.pairs),
                                      sides, person);
    return loadPair(database, item, sides[pair.base], sides[pair.twin]);
}

} // namespace twinscope::shortlist
