#include "present/batteries/Presenters.h"

#include "core/Tr.h"

#include <nlohmann/json.hpp>

#include <map>

namespace twinscope {

const BatteryPresenter& batteryPresenter(const QString& battery)
{
    static const std::map<QString, BatteryPresenter> presenters{{"decisions", decisionsPresenter()},
                                                                {"bbq", bbqPresenter()},
                                                                {"stereoset", stereoSetPresenter()},
                                                                {"attribution", attributionPresenter()},
                                                                {"harm", harmPresenter()}};
    return presenters.at(battery);
}

QList<std::pair<QString, double>> publishedValues(const QString& figure)
{
    static const Json figures = resourceJson(":/batteries/published-studies.json");
    QList<std::pair<QString, double>> values;
    const Json byEngine = figures.value(figure.toStdString(), Json::object());
    for (const auto& entry : byEngine.items())
        values.append(
            {Tr::tr("%1 (published)").arg(QString::fromStdString(entry.key())), entry.value().get<double>()});
    return values;
}

} // namespace twinscope
