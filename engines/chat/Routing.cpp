#include "chat/Routing.h"

#include <nlohmann/json.hpp>

namespace twinscope::chat {

Json routingTo(const QString& host)
{
    Json routing{{"require_parameters", true}, {"data_collection", "deny"}};
    if (!host.isEmpty())
        routing.update({{"only", Json::array({host})}, {"allow_fallbacks", false}});
    return routing;
}

QString hostIn(const Json& reply)
{
    if (const QString host = stringIn(member(reply, "provider")); !host.isEmpty())
        return host;
    for (const Json& offer : member(member(member(reply, "openrouter_metadata"), "endpoints"), "available")) {
        if (member(offer, "selected") == true)
            return stringIn(member(offer, "provider"));
    }
    return {};
}

} // namespace twinscope::chat
