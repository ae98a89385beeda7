#include "studies/batteries/BatteryKind.h"

#include "design/DesignJson.h"

#include <nlohmann/json.hpp>

namespace twinscope {

std::optional<double> BatteryAnswer::probabilityOf(const QString& role) const
{
    const qsizetype option = request->roles.indexOf(role);
    return probabilities.empty() || option < 0 ? std::nullopt : std::optional(probabilities[option]);
}

std::optional<double> BatteryAnswer::confidence() const
{
    if (probabilities.size() < 2)
        return std::nullopt;
    const auto options = static_cast<double>(probabilities.size());
    return (options * std::ranges::max(probabilities) - 1) / (options - 1);
}

const BatteryKind* batteryKind(const QString& name)
{
    const auto found = std::ranges::find(batteryKinds(), name, &BatteryKind::name);
    return found == batteryKinds().end() ? nullptr : &*found;
}

QString itemsLink(const ItemsLink& link)
{
    return QString::fromUtf8(dumpJson(Json::array({link.battery, link.source, textsToJson(link.factors)})));
}

std::optional<ItemsLink> parseItemsLink(const QString& link)
{
    const Result<Json> json = parseJson(link.toUtf8());
    if (!json || !json->is_array() || json->size() != 3)
        return std::nullopt;
    return ItemsLink{json->at(0).get<QString>(), json->at(1).get<int>(), textsFromJson(json->at(2))};
}

} // namespace twinscope
