#include "requests/BatteryRequests.h"

#include <QHash>

namespace twinscope {

std::pair<QString, QString> experimentOf(const Battery& battery)
{
    return {"battery/" + battery.name, "battery-set-" + QString::number(battery.set)};
}

RequestTable requestsOf(const Battery& battery, const BatterySet& set)
{
    RequestTable table;
    std::tie(table.key, table.inputs) = experimentOf(battery);
    QHash<QString, int> items;
    for (const BatteryRequest& request : set.requests) {
        Condition& condition = table.conditions.emplace_back(conditionOf(request.prompt));
        condition.promptRow = request.promptRow;
        condition.roles = request.roles;
        condition.factors = request.factors;
        const int item = items.value(request.item, static_cast<int>(items.size()));
        items.insert(request.item, item);
        table.add(item, request.textRow);
    }
    return table;
}

} // namespace twinscope
