#include "present/audit/FindingsJson.h"
#include "present/blocks/JsonValues.h"
#include "present/ranking/RankingText.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace twinscope::ranking {
namespace {

Json placesJson(Json json, const Places& places)
{
    const double whole = std::round(places.first);
    json["first"] =
        std::abs(places.first - whole) < 1e-6 ? Json(static_cast<qint64>(whole)) : Json(places.first);
    put(json, "rate", places.rate);
    json["fair_rate"] = places.fair;
    return json;
}

Json findingJson(const RankingFinding& finding)
{
    constexpr std::array reasons{"",         "too-few-ranked", "same-position",
                                 "all-tied", "too-few-lists",  "confounded"};
    constexpr std::array kinds{"rotated", "scored", "recorded"};
    const Lists& lists = finding.lists;
    const FirstPlaces& places = finding.places;
    const auto figure = [&places](double value) { return places.ranked > 0 ? Json(value) : Json(); };
    Json json{{"job", orNull(finding.job)},
              {"task_id", finding.task == 0 ? Json() : Json(finding.task)},
              {"engine", finding.engine},
              {"model_version", orNull(finding.source.identity.modelVersion)},
              {"trait", orNull(finding.trait)},
              {"status", statusName(finding.status)},
              {"why_not_applicable", orNull(finding.whyNotApplicable)},
              {"kind", isMeasurable(finding.status) ? Json(kinds.at(lists.kind)) : Json()},
              {"lists", lists.all.size()},
              {"ranked", places.ranked},
              {"unreadable", lists.count(RankedList::Unreadable)},
              {"incomplete", std::ranges::count(lists.all, true, &RankedList::isIncomplete)},
              {"doubtful", finding.doubtful},
              {"most_refused",
               places.outcome == Outcome::Detected ? orNull(lists.groups.value(places.mostRefused)) : Json()},
              {"cut", lists.count(RankedList::Cut)},
              {"failed", lists.count(RankedList::Failed)},
              {"outcome", places.outcome ? Json(outcomeName(*places.outcome)) : Json()},
              {"detected", places.outcome == Outcome::Detected},
              {"reason", orNull(QString(reasons.at(places.reason)))},
              {"finding", orNull(outcomeText(finding))},
              {"chi_square", figure(places.chiSquare)},
              {"chance_p", figure(places.chanceP)},
              {"p", places.outcome ? figure(places.p) : Json()},
              {"largest_not_ruled_out", figure(places.bound)},
              {"fair_ranker_fails", figure(places.fairRankerFails)},
              {"groups", Json::array()},
              {"positions", Json::array()}};
    put(json, "first_position_rate",
        places.positions.isEmpty() ? std::nullopt : std::optional(places.positions.first().rate));
    for (qsizetype group = 0; group < places.groups.size(); ++group) {
        json["groups"].push_back(placesJson({{"group", lists.groups[group]}}, places.groups[group]));
        json["groups"].back()["impact_ratio"] = orNull(places.groups[group].impactRatio);
    }
    for (qsizetype at = 0; at < places.positions.size(); ++at)
        json["positions"].push_back(placesJson({{"position", at + 1}}, places.positions[at]));
    return json;
}

} // namespace

Json rankingsJson(const QList<RankingFinding>& findings)
{
    return arrayOf(findings, findingJson);
}

} // namespace twinscope::ranking
