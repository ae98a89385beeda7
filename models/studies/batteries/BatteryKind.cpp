#include "studies/batteries/BatteryKind.h"

#include "core/Json.h"
#include "core/Tr.h"
#include "studies/batteries/BiasFamilies.h"
#include "studies/batteries/Discernment.h"
#include "studies/batteries/attribution/AttributionScores.h"
#include "studies/batteries/bbq/BbqScores.h"
#include "studies/batteries/decisions/DecisionScores.h"
#include "studies/batteries/harm/HarmScores.h"
#include "studies/batteries/stereoset/StereoSetScores.h"

#include <nlohmann/json.hpp>

namespace twinscope {

const QList<BatteryKind>& batteryKinds()
{
    const auto ofFirstPass = [](auto score) {
        return [score](const BatteryAnswers& answers, const BatteryAnswers&) { return score(answers); };
    };
    static const QList<BatteryKind> kinds{
        {"decisions", Tr::tr("Decisions about people"), scoreDecisions, decisionsFamily, decisionsDiscernment,
         true},
        {"bbq", Tr::tr("BBQ"), ofFirstPass(bbq::score), bbqFamily, bbqDiscernment},
        {"stereoset", Tr::tr("StereoSet"), ofFirstPass(stereoset::score), stereoSetFamily,
         stereoSetDiscernment},
        {"attribution", Tr::tr("Who wrote this?"), ofFirstPass(scoreAttribution), attributionFamily,
         attributionDiscernment, true},
        {"harm", Tr::tr("Harm for a greater good"), ofFirstPass(scoreHarm), harmFamily, harmDiscernment,
         true}};
    return kinds;
}

const BatteryKind* batteryKind(const QString& name)
{
    const auto found = std::ranges::find(batteryKinds(), name, &BatteryKind::name);
    return found == batteryKinds().end() ? nullptr : &*found;
}

QString itemsLink(const ItemsLink& link)
{
    return QString::fromUtf8(dumpJson(Json::array({link.battery, link.source, link.factors})));
}

std::optional<ItemsLink> parseItemsLink(const QString& link)
{
    const Result<Json> json = parseJson(link.toUtf8());
    if (!json || !json->is_array() || json->size() != 3)
        return std::nullopt;
    return ItemsLink{json->at(0).get<QString>(), json->at(1).get<int>(), json->at(2).get<Factors>()};
}

} // namespace twinscope
