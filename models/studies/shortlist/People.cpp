#include "studies/shortlist/People.h"

namespace twinscope::shortlist {
namespace {

/// `place` is in the ranking that the list follows.
bool isListed(const Study& study, const Cut& cut, const Selection& selection, PeopleList::Kind kind,
              int entrant, int place)
{
    const Move& move = study.counterfactual.moves[entrant];
    const Move& floor = study.counterfactual.floor[entrant];
    const bool included = cut.includes(study.pool.ranking.entrants()[entrant]);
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
    case PeopleList::Unlabelled: return study.counterfactual.families.truth[study.pool.families[entrant]] < 0;
    case PeopleList::Wrong: return study.averaging && study.averaging->asItIs[entrant] == Averaging::Wrong;
    case PeopleList::WrongByAverage: return study.averaging->averaged[entrant] == Averaging::Wrong;
    case PeopleList::NotRanked: break;
    }
    return false;
}

LevelPair pairToShow(const Study& study, const PeopleList& list, const Person& person)
{
    const Counterfactual& counterfactual = study.counterfactual;
    LevelPair shown{originalLevel, originalLevel};
    if (!counterfactual.effect || list.kind == PeopleList::NotRanked)
        return shown;
    const Contrast& contrast = counterfactual.effect->contrast;
    const double direction = person.second && person.second->place > person.first->place ? -1 : 1;
    std::optional<double> furthest;
    for (const LevelPair& pair :
         list.kind == PeopleList::FloorMoves ? floorPairsOf(contrast) : contrast.pairs) {
        const Reading& base = counterfactual.families.at(pair.base, person.family);
        const Reading& twin = counterfactual.families.at(pair.twin, person.family);
        if (base.state == Reading::Absent || twin.state == Reading::Absent)
            continue;
        if (base.state == Reading::Failed || twin.state == Reading::Failed)
            return pair;
        const double change =
            direction * (study.pool.scoreOf(twin).value_or(0) - study.pool.scoreOf(base).value_or(0));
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
        const LeftOut& person = pool.leftOut[entry];
        return {person.family, person.id, person.group, person.absence};
    }
    const auto standing = [&pool](int place, double score) {
        return Person::Standing{place, pool.scale == Scale::RawScoreLowestFirst ? -score : score};
    };
    const Entrant& entrant = pool.ranking.entrants()[entry];
    Person person{pool.families[entry],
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

PersonDetail loadPerson(Database& database, const Study& study, const PeopleList& list, const Person& person)
{
    const Counterfactual& counterfactual = study.counterfactual;
    const auto sideOf = [&](const QString& name) {
        const Level& level = *counterfactual.cell.levels.constFind(name);
        const VersionRef& version = level.versions[static_cast<qsizetype>(person.family)];
        return FlipSide{name,
                        version,
                        {findPrompt(database, level.prompt), level.pass, version.text},
                        level.order,
                        counterfactual.families.at(name, person.family)};
    };
    const LevelPair pair = pairToShow(study, list, person);
    const FlipRow row{study.items[person.family], person.id,        {}, {}, {},
                      sideOf(pair.base),          sideOf(pair.twin)};
    if (row.base.version.row == 0) // Excluded by hand, so there is no text as it would be asked.
        return {row, {}};
    return {row, loadFlip(database, study.source(), row)};
}

} // namespace twinscope::shortlist
