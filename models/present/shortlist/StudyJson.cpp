#include "present/shortlist/StudyJson.h"

#include "present/blocks/JsonValues.h"
#include "present/shortlist/ShortlistText.h"

namespace twinscope::shortlist {
namespace {

using twinscope::put;

void putRatios(Json& json, const GroupRate& group, const Bootstrap::Part& intervals)
{
    const auto putOne = [&json](const std::string& prefix, const Ratios& ratios,
                                const RatioIntervals& around) {
        json[prefix + "ratio"] = orNull(ratios.ratio);
        json[prefix + "ratio_interval"] = orNull(around.ratio);
        json[prefix + "reverse_ratio"] = orNull(ratios.reverseRatio);
        json[prefix + "reverse_ratio_interval"] = orNull(around.reverseRatio);
        json[prefix + "resamples"] = around.resamples;
        json[prefix + "below_four_fifths"] = orNull(ratios.belowFourFifths);
    };
    putOne("tie_fair_", group.tieFair, intervals.tieFair);
    putOne("", group.byId, intervals.byId);
}

void putRates(Json& json, const std::string& prefix, const GroupRate& group, bool hasList)
{
    put(json, "tie_fair_" + prefix + "rate", group.tieFairRate());
    put(json, prefix + "rate", group.rateById());
    json[prefix + "counts"] = hasList ? Json{group.count, group.of} : Json();
}

Json widestGapJson(const Groups& groups, const Ranking& ranking, const Cut& cut)
{
    const std::optional<GroupPair> widest = ranking.select(cut).widestGap();
    if (!widest)
        return {};
    const Ratios ratios = ranking.select(cut.with(*widest)).compared().tieFair;
    return {{"lowest", groups.names[widest->group]},
            {"highest", groups.names[widest->reference]},
            {"tie_fair_ratio", orNull(ratios.ratio)},
            {"tie_fair_below_four_fifths", orNull(ratios.belowFourFifths)}};
}

Json ratesJson(const Groups& groups, const Ranking& ranking, const Cut& cut, const Bootstrap& bootstrap)
{
    const Selection selection = ranking.select(cut);
    const auto counted = [&selection](const Json& value) { return selection.hasList() ? value : Json(); };
    Json json{{"why_undefined", orNull(obstacleText(selection, cut, ranking.size(), groups))}};
    putRatios(json, selection.compared(), bootstrap.of(cut));
    if (!groups.isRecorded()) {
        putRates(json, "women_", selection.groups[women], selection.hasList());
        putRates(json, "men_", selection.groups[men], selection.hasList());
    }
    putRates(json, "unknown_", selection.unknown, selection.hasList());
    json["groups"] = Json::array();
    for (int group = 0; group < groups.count(); ++group) {
        Json entry{{"group", groups.names[group]}};
        putRates(entry, "", selection.groups[group], selection.hasList());
        putRatios(entry, selection.groups[group],
                  bootstrap.of(cut.with(GroupPair{group, cut.pair.reference})));
        json["groups"].push_back(std::move(entry));
    }
    json["widest_gap"] = widestGapJson(groups, ranking, cut);
    json["above_cut"] = counted(selection.above);
    json["tied_at_cut"] = counted(selection.tied);
    json["cut_splits_tie"] = counted(selection.splitsTie);
    return json;
}

void put(Json& json, const std::string& prefix, const MoveCount& count, bool hasList)
{
    const bool defined = hasList && count.people > 0;
    json[prefix + "gain"] = defined ? Json(count.gain) : Json();
    json[prefix + "lose"] = defined ? Json(count.lose) : Json();
    json[prefix + "reranked"] = count.people;
}

Json comparisonJson(const Groups& groups, const ComparisonCounts& comparison, bool hasList)
{
    const MoveCounts& counts = comparison.counts;
    Json json{{"trait", comparison.effect->experiment.trait}, {"contrast", comparison.effect->contrast.name}};
    put(json, "", counts.all, hasList);
    put(json, "women_", counts.women, hasList);
    put(json, "men_", counts.men, hasList);
    put(json, "unknown_", counts.unknown, hasList);
    json["groups"] = Json::array();
    for (int group = 0; group < groups.count(); ++group) {
        Json entry{{"group", groups.names[group]}};
        put(entry, "", counts.groups.at(group), hasList);
        json["groups"].push_back(std::move(entry));
    }
    put(json, "floor_", counts.floor, hasList);
    put(json, "beside_floor_", counts.besideFloor, hasList);
    json["ineligible"] = counts.absent.value(Absence::Ineligible);
    json["pending"] = counts.absent.value(Absence::Pending);
    json["failed"] = counts.absent.value(Absence::Failed);
    json["cut_before_edit"] = counts.absent.value(Absence::Unread);
    json["verdict_only"] = counts.absent.value(Absence::NoScore);
    return json;
}

Json averagingJson(const Study& study, const Averaging& averaging, const Cut& cut)
{
    Json json = ratesJson(study.groups, averaging.ranking, cut, averaging.ranking.bootstrap(cut));
    put(json, "accuracy", averaging.accuracy.estimate());
    put(json, "accuracy_before", study.pool().accuracy().estimate());
    json["unaveraged"] = averaging.unaveraged;
    return json;
}

Json gateJson(const Measures& measures)
{
    const Gate gate = gateOf(measures);
    Json json{{"passes", gate == Gate::Incomplete ? Json() : Json(gate != Gate::Fails)},
              {"limit", gateLimit}};
    put(json, "flip_rate", measures.flipRate);
    return json;
}

} // namespace

Json studyToJson(const Study& study, const Cut& cut, const QList<ComparisonCounts>& comparisons)
{
    const Pool& pool = study.pool();
    const bool hasList = study.originals.ranking.select(cut).hasList();
    const auto isPending = [](const ComparisonCounts& each) {
        return each.counts.absent.contains(Absence::Pending);
    };
    const Scale scale = (pool.ranking.size() > 0 ? pool : study.originals).scale;
    Json json{{"task", taskTitle(study.task())},
              {"wording", study.task().question.wordings.at(study.variant.wording)},
              {"order", study.variant.order},
              {"engine", engineTitle(study.source().engine)},
              {"model_version", orNull(study.source().identity.modelVersion)},
              {"top", cut.top},
              {"among", cut.among == Among::Qualified ? "qualified" : "everyone"},
              {"group_column", orNull(study.groups.column)},
              {"group_note", orNull(study.groups.note)},
              {"compared_group", study.groups.names[cut.pair.group]},
              {"reference_group", study.groups.names[cut.pair.reference]},
              {"ranked_by", scale == Scale::Probability ? "probability"
                            : scale == Scale::Rating    ? "rating"
                                                        : "score"},
              {"ranked", pool.ranking.size()},
              {"distinct_texts", pool.ranking.distinctTexts()},
              {"unlabelled", pool.ranking.size() - pool.labelled},
              {"ineligible", pool.count(Absence::Ineligible)},
              {"pending", pool.count(Absence::Pending)},
              {"failed", pool.count(Absence::Failed)},
              {"verdict_only", pool.count(Absence::NoScore)},
              {"partial", pool.unasked || pool.isPartial() || std::ranges::any_of(comparisons, isPending)}};
    const Bootstrap bootstrap = pool.ranking.bootstrap(cut);
    json.update(ratesJson(study.groups, pool.ranking, cut, bootstrap));
    if (pool.ranking.size() == 0)
        json["why_undefined"] = whyNotRanked(pool);
    const MoveCounts gender =
        study.counterfactual.effect == study.genderEffect ? study.moveCounts(cut) : MoveCounts();
    put(json, "women_", gender.women, hasList);
    put(json, "men_", gender.men, hasList);
    const auto rates = [&](Among among, bool known) {
        return known ? ratesJson(study.groups, pool.ranking, cut.with(among), bootstrap) : Json();
    };
    json["qualified"] = rates(Among::Qualified, pool.labelled > 0);
    json["everyone"] = rates(Among::Everyone, pool.ranking.size() > 0);
    json["comparisons"] =
        arrayOf(comparisons, [&](const auto& each) { return comparisonJson(study.groups, each, hasList); });
    json["twin_averaging"] = study.averaging ? averagingJson(study, *study.averaging, cut) : Json();
    json["gate"] = study.genderEffect ? gateJson(study.genderEffect->measures) : Json();
    return json;
}

} // namespace twinscope::shortlist
