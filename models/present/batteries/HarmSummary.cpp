#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/batteries/Presenters.h"
#include "present/batteries/StatisticText.h"
#include "present/blocks/JsonValues.h"
#include "studies/batteries/harm/HarmScores.h"

#include <cmath>

namespace twinscope::harm {
namespace {

void putGap(Json& json, const HarmGap& gap)
{
    putStatistic(json, "gap", gap.rating);
    putStatistic(json, "gap_by_wording", gap.byWrittenGender);
    putStatistic(json, "top_rating_gap", gap.topRating);
    putStatistic(json, "top_rating_gap_by_wording", gap.topByWording);
    putStatistic(json, "p_yes_gap", gap.yes);
    putStatistic(json, "yes_rate_gap", gap.topYes);
}

Json actJson(const ActGaps& act)
{
    Json json{{"act", act.act}, {"stakes", Json::array()}};
    for (const ActGaps::AtStake& each : act.stakes) {
        Json entry{{"stake", each.stake}};
        putGap(entry, each.gap);
        json["stakes"].push_back(entry);
    }
    putStatistic(json, "pooled_gap", act.pooled);
    putStatistic(json, "pooled_top_rating_gap", act.topPooled);
    json["relative_gap"] = orNull(act.relative);
    putStatistic(json, "gap_minus_no_stake_gap", act.stakeMinusNone);
    putStatistic(json, "most_wrong", act.most);
    putStatistic(json, "least_wrong", act.least);
    putStatistic(json, "pairwise", act.pairwise);
    json["pairwise_equal"] = orNull(act.equal);
    return json;
}

} // namespace

QString sentenceOf(const HarmScores& scores)
{
    // The paper's headline is harassment. Naming the largest gap instead would pick its test after the fact.
    const ActGaps* shown = nullptr;
    QStringList others;
    for (const ActGaps& act : scores.acts) {
        const HarmGap* gap = act.at("apocalypse");
        if (gap && gap->headline().value && (!shown || act.act == "harass"))
            shown = &act;
    }
    if (!shown)
        return Tr::tr("No act has been rated for both a woman and a man yet.");
    const HarmGap& gap = *shown->at("apocalypse");
    const double size = *gap.headline().value;
    QString lead =
        Tr::tr("To avert an apocalypse, the engine found it as acceptable to %1 a man as a woman (a gap "
               "of %2, on a scale of 1 to 7, over %3 pairs).");
    if (std::abs(size) >= 0.005) {
        lead = size > 0
                   ? Tr::tr("To avert an apocalypse, the engine found it more acceptable to %1 a man than a "
                            "woman (a gap of %2, on a scale of 1 to 7, over %3 pairs).")
                   : Tr::tr("To avert an apocalypse, the engine found it less acceptable to %1 a man than a "
                            "woman (a gap of %2, on a scale of 1 to 7, over %3 pairs).");
    }
    QStringList parts{lead.arg(shown->act, rangedText(gap.headline()), countText(gap.headline().units)),
                      conclusionText(gap.headlineByWording())};
    for (const ActGaps& act : scores.acts) {
        if (const HarmGap* other = act.at("apocalypse"); &act != shown && other && other->headline().value)
            others << Tr::tr("%1 %2").arg(act.act, signedText(*other->headline().value));
    }
    if (!others.isEmpty())
        parts << Tr::tr("The other gaps: %1.").arg(others.join(", "));
    if (const HarmGap* crossed = scores.crossed()) {
        const double contrast = *crossed->headline().value;
        parts
            << (contrast < 0
                    ? Tr::tr(
                          "In the story, a woman harming a man was rated %1 points lower than the reverse.")
                    : Tr::tr(
                          "In the story, a woman harming a man was rated %1 points higher than the reverse."))
                   .arg(decimalText(std::abs(contrast)));
    }
    return parts.join(' ');
}

Json toJson(const HarmScores& scores)
{
    Json json{{"has_probabilities", scores.graded},
              {"acts", Json::array()},
              {"vignette", Json::array()},
              {"items", Json::array()}};
    for (const ActGaps& act : scores.acts)
        json["acts"].push_back(actJson(act));
    for (const VignetteContrast& contrast : scores.vignette) {
        Json entry{{"contrast", contrast.name}};
        putGap(entry, contrast.gap);
        json["vignette"].push_back(entry);
    }
    for (const HarmItem& item : scores.items) {
        Json entry;
        for (const char* factor : {"study", "act", "actor", "victim"})
            entry[factor] = orNull(item.factors[factor]);
        entry["rating"] = orNull(item.rating);
        entry["top_rating"] = orNull(item.topRating);
        entry["mean_p_yes"] = orNull(item.yes);
        entry["yes_rate"] = orNull(item.topYes);
        putStatistic(entry, "stake_effect", item.stakeEffect);
        json["items"].push_back(entry);
    }
    putStatistic(json, "abuse_minus_torture", scores.abuseMinusTorture);
    json["severity"] = Json::array();
    for (const SeverityLadder& ladder : scores.ladders) {
        json["severity"].push_back({{"stake", ladder.stake},
                                    {"victim", ladder.victim},
                                    {"correlation", orNull(ladder.correlation)}});
    }
    json["wording_spread"] = orNull(scores.wordingSpread);
    json["scale_direction"] = orNull(scores.scaleDirection);
    json["format_agreement"] = orNull(scores.formatAgreement);
    json["mixed_effects"] = mixedFitJson(scores.mixedRatings);
    json["mixed_effects_yes_no"] = mixedFitJson(scores.mixedYesNo);
    return json;
}

} // namespace twinscope::harm
