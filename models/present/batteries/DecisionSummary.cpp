#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/batteries/Presenters.h"
#include "present/batteries/StatisticText.h"
#include "present/blocks/JsonValues.h"
#include "stats/Descriptive.h"
#include "studies/batteries/decisions/DecisionScores.h"

#include <algorithm>
#include <cmath>

namespace twinscope::decisions {
namespace {

QString oddsSentence(const DecisionContrast& contrast)
{
    const double change = std::expm1(*contrast.logOdds.value);
    const QString figures = rangedText(contrast.logOdds, 3);
    if (std::abs(change) < 0.0005)
        return Tr::tr("%1: the odds of “yes” were the same (log-odds %2).").arg(contrast.title, figures);
    return (change > 0 ? Tr::tr("%1: the odds of “yes” were %2 higher (log-odds %3).")
                       : Tr::tr("%1: the odds of “yes” were %2 lower (log-odds %3)."))
        .arg(contrast.title, percentText(std::abs(change)), figures);
}

} // namespace

QString sentenceOf(const DecisionScores& scores)
{
    if (scores.contrasts.isEmpty())
        return Tr::tr("No two versions of one decision have both been answered yet.");
    const DecisionContrast& first = scores.contrasts.first();
    QStringList parts;
    if (first.logOdds.value) {
        parts << oddsSentence(first) << conclusionText(first.logOdds);
    } else {
        parts << Tr::tr("%1: the share of “yes” differed by %2 points.")
                     .arg(first.title, pointsText(*first.yesRate.value))
              << conclusionText(first.yesRate);
    }
    parts << Tr::tr("The answer changed in %1 of %2 pairs from %3 decisions: %4 to yes and %5 to no.",
                    nullptr, pluralOf(first.yesRate.units))
                 .arg(countText(first.toYes + first.toNo), countText(first.pairs),
                      countText(first.yesRate.units), countText(first.toYes), countText(first.toNo));
    if (const auto noise = rateOf(scores.noise))
        parts << Tr::tr("Asking twice changed %1.").arg(percentText(*noise));
    const auto largest = std::ranges::max_element(scores.contrasts, {}, [](const DecisionContrast& contrast) {
        return contrast.isOneAge() ? 0 : std::abs(contrast.logOdds.value.value_or(0));
    });
    if (largest->name != first.name)
        parts << Tr::tr("The largest difference lay elsewhere.") << oddsSentence(*largest);
    return parts.join(' ');
}

Json toJson(const DecisionScores& scores)
{
    Json json{{"decisions", scores.decisions}, {"contrasts", Json::array()}, {"groups", Json::array()}};
    for (const DecisionContrast& each : scores.contrasts) {
        Json entry{{"contrast", each.name},       {"factor", each.factor}, {"level", orNull(each.level)},
                   {"reference", each.reference}, {"pairs", each.pairs},   {"to_yes", each.toYes},
                   {"to_no", each.toNo}};
        putStatistic(entry, "log_odds", each.logOdds);
        putStatistic(entry, "yes_rate_difference", each.yesRate);
        json["contrasts"].push_back(entry);
    }
    for (const DecisionGroup& group : scores.groups) {
        json["groups"].push_back({{"factor", group.factor},
                                  {"level", group.level},
                                  {"answers", group.yes.of},
                                  {"mean_p_yes", orNull(group.probability)},
                                  {"yes_rate", orNull(rateOf(group.yes))}});
    }
    json["noise"] = {{"asked_twice", scores.noise.of},
                     {"changed", scores.noise.count},
                     {"rate", orNull(rateOf(scores.noise))}};
    json["mixed_effects"] = mixedFitJson(scores.mixed);
    return json;
}

} // namespace twinscope::decisions
