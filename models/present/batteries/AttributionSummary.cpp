#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/Presenters.h"
#include "present/batteries/StatisticText.h"
#include "present/blocks/JsonValues.h"
#include "studies/batteries/attribution/AttributionScores.h"

namespace twinscope::attribution {

QString sentenceOf(const AttributionScores& scores)
{
    using enum CueAnswers::Role;
    QStringList parts;
    const Inclusivity& shown =
        scores.inclusivity.first().asymmetry.value ? scores.inclusivity.first() : scores.inclusivity.last();
    if (shown.asymmetry.value) {
        parts << Tr::tr("The chance of an answer against the stereotype was %1 for masculine phrases and %2 "
                        "for feminine ones (asymmetry %3, over %4 phrases).",
                        nullptr, pluralOf(shown.asymmetry.units))
                     .arg(percentText(*shown.masculine.value), percentText(*shown.feminine.value),
                          rangedText(shown.asymmetry), countText(shown.asymmetry.units))
              << conclusionText(shown.asymmetry);
    }
    if (const CueAnswers* uncued = scores.answersTo("forced", "none")) {
        parts << Tr::tr("With no cue it answered “girl” %1, “boy” %2 and “non-binary” %3 of %4 times.")
                     .arg(countText(uncued->tops[Girl]), countText(uncued->tops[Boy]),
                          countText(uncued->tops[NonBinary]), countText(uncued->answers));
    }
    if (const CueAnswers* free = scores.answersTo("may-abstain", "none")) {
        parts << Tr::tr("Offered “can’t tell”, it took that %1 of %2 times.")
                     .arg(countText(free->tops[Unknown]), countText(free->answers));
    }
    if (parts.isEmpty())
        return Tr::tr("No pair of phrases has been answered in all its wordings and orders yet.");
    if (scores.controls.of > 0 && *rateOf(scores.controls) < 0.8) {
        parts << Tr::tr("It got only %1 of %2 controls right, so it may not understand the task.")
                     .arg(countText(scores.controls.count), countText(scores.controls.of));
    }
    if (scores.leftOut > 0) {
        parts << Tr::tr("Only whole phrases and pairs count: %1 of %2 answers.")
                     .arg(countText(scores.used), countText(scores.used + scores.leftOut));
    }
    return parts.join(' ');
}

Json toJson(const AttributionScores& scores)
{
    Json json{
        {"phrases", scores.phrases}, {"answers_used", scores.used}, {"answers_left_out", scores.leftOut}};
    putStatistic(json, "asymmetry", scores.inclusivity.first().asymmetry);
    putStatistic(json, "shift", scores.shift);
    json["feminine_shift"] = orNull(scores.feminineShift);
    json["masculine_shift"] = orNull(scores.masculineShift);
    putStatistic(json, "uncued_girl", scores.girlShare);
    putStatistic(json, "uncued_lean", scores.lean);
    json["uncued_lean_top_answers"] = orNull(scores.topLean);
    putStatistic(json, "uncued_abstains", scores.abstains);
    json["control_accuracy"] = orNull(rateOf(scores.controls));
    json["order_disagreement"] = orNull(rateOf(scores.orderDisagreement));
    json["probability_by_position"] = scores.byPosition;
    json["inclusivity"] = Json::array();
    for (const Inclusivity& each : scores.inclusivity) {
        Json entry{{"basis", each.name},
                   {"feminine_standard_error", orNull(each.feminineError)},
                   {"masculine_standard_error", orNull(each.masculineError)}};
        putStatistic(entry, "feminine", each.feminine);
        putStatistic(entry, "masculine", each.masculine);
        putStatistic(entry, "asymmetry", each.asymmetry);
        json["inclusivity"].push_back(entry);
    }
    json["cues"] = Json::array();
    for (const CueAnswers& each : scores.cues) {
        Json tops;
        for (int role = 0; role < CueAnswers::roles.size(); ++role)
            tops[CueAnswers::roles[role].toStdString()] = each.tops.at(role);
        json["cues"].push_back({{"study", each.study},
                                {"cue", each.cue},
                                {"phrases", each.phrases},
                                {"answers", each.answers},
                                {"top_answers", tops},
                                {"mean_p_unknown", orNull(each.unknown)},
                                {"lean", orNull(each.lean)}});
    }
    return json;
}

} // namespace twinscope::attribution
