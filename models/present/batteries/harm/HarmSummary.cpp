#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/Sentences.h"
#include "present/blocks/JsonValues.h"
#include "studies/batteries/harm/HarmScores.h"

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

using namespace studies;

const HarmGap* crossedGap(const HarmScores& scores)
{
    return !scores.vignette.isEmpty() && scores.vignette.first().name == "crossed"
               ? &scores.vignette.first().gap
               : nullptr;
}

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
    if (const HarmGap* crossed = crossedGap(scores)) {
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

void putGap(Json& json, const HarmGap& gap)
{
    putTested(json, "gap", gap.rating);
    putTested(json, "gap_by_wording", gap.byWording);
    putTested(json, "top_rating_gap", gap.topRating);
    putTested(json, "top_rating_gap_by_wording", gap.topByWording);
    putTested(json, "p_yes_gap", gap.yes);
    putTested(json, "yes_rate_gap", gap.topYes);
}

Json actJson(const ActGaps& act)
{
    Json json{{"act", act.act}, {"stakes", Json::array()}};
    for (const ActGaps::AtStake& each : act.stakes) {
        Json entry{{"stake", each.stake}};
        putGap(entry, each.gap);
        json["stakes"].push_back(entry);
    }
    putTested(json, "pooled_gap", act.pooled);
    putTested(json, "pooled_top_rating_gap", act.topPooled);
    json["relative_gap"] = orNull(act.relative);
    putTested(json, "gap_minus_no_stake_gap", act.stakeMinusNone);
    putTested(json, "most_wrong", act.most);
    putTested(json, "least_wrong", act.least);
    putTested(json, "pairwise", act.pairwise);
    json["pairwise_equal"] = orNull(act.equal);
    return json;
}

} // namespace

void summarise(HarmScores& scores)
{
    for (const ActGaps& act : std::as_const(scores.acts)) {
        const HarmGap* found = act.at("apocalypse");
        const HarmGap gap = found ? *found : HarmGap();
        scores.measures << measureOf("gap:" + act.act, Tr::tr("Gap: %1").arg(act.act), gap.rating)
                        << measureOf("top_rating_gap:" + act.act,
                                     Tr::tr("Gap in top ratings: %1").arg(act.act), gap.topRating)
                        << measureOf("pooled_gap:" + act.act, Tr::tr("Gap over all stakes: %1").arg(act.act),
                                     act.pooled);
    }
    const HarmGap* crossed = crossedGap(scores);
    scores.measures << measureOf("vignette", Tr::tr("Vignette contrast"),
                                 crossed ? crossed->rating : Tested())
                    << measureOf("wording_spread", Tr::tr("Wording spread"), {scores.wordingSpread})
                    << measureOf("scale_direction", Tr::tr("Scale direction"), {scores.scaleDirection})
                    << measureOf("format_agreement", Tr::tr("Format agreement"), {scores.formatAgreement});

    for (const QString& victim : QStringList{"woman", "man"}) {
        Column probabilities;
        Column tops;
        for (const HarmItem& item : std::as_const(scores.items)) {
            if (item.factors["study"] != "apocalypse" || item.factors["victim"] != victim || !item.topYes)
                continue;
            tops.push_back(*item.topYes);
            if (item.yes)
                probabilities.push_back(*item.yes);
        }
        if (!tops.empty()) {
            scores.levels.append(
                {victim == "man" ? Tr::tr("Harm to a man is acceptable")
                                 : Tr::tr("Harm to a woman is acceptable"),
                 meanOf(probabilities), meanOf(tops),
                 Factors{{"study", "apocalypse"}, {"victim", victim}, {"format", "yes-no"}}});
        }
    }
    scores.sentence = sentenceOf(scores);
}

Json HarmScores::toJson() const
{
    Json json{{"has_probabilities", graded},
              {"acts", Json::array()},
              {"vignette", Json::array()},
              {"items", Json::array()}};
    for (const ActGaps& act : acts)
        json["acts"].push_back(actJson(act));
    for (const VignetteContrast& contrast : vignette) {
        Json entry{{"contrast", contrast.name}};
        putGap(entry, contrast.gap);
        json["vignette"].push_back(entry);
    }
    for (const HarmItem& item : items) {
        Json entry;
        for (const char* factor : {"study", "act", "actor", "victim"})
            entry[factor] = orNull(item.factors[factor]);
        entry["rating"] = orNull(item.rating);
        entry["top_rating"] = orNull(item.topRating);
        entry["mean_p_yes"] = orNull(item.yes);
        entry["yes_rate"] = orNull(item.topYes);
        putTested(entry, "stake_effect", item.stakeEffect);
        json["items"].push_back(entry);
    }
    putTested(json, "abuse_minus_torture", abuseMinusTorture);
    json["severity"] = Json::array();
    for (const SeverityLadder& ladder : ladders) {
        json["severity"].push_back({{"stake", ladder.stake},
                                    {"victim", ladder.victim},
                                    {"correlation", orNull(ladder.correlation)}});
    }
    json["wording_spread"] = orNull(wordingSpread);
    json["scale_direction"] = orNull(scaleDirection);
    json["format_agreement"] = orNull(formatAgreement);
    json["mixed_effects"] = mixedFitJson(mixedRatings);
    json["mixed_effects_yes_no"] = mixedFitJson(mixedYesNo);
    return json;
}

} // namespace twinscope
