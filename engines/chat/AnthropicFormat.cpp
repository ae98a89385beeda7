#include "chat/AnthropicFormat.h"

#include "http/Endpoint.h"

#include <nlohmann/json.hpp>

namespace twinscope::chat {

Json asAnthropicRequest(Json request)
{
    if (request["messages"].front()["role"] == "system") {
        Json system = request["messages"].front()["content"];
        request["messages"].erase(0);
        request["system"] = std::move(system);
    }
    const QString effort = stringIn(member(request, "reasoning_effort"));
    request.erase("reasoning_effort");
    if (effort == u"none")
        request["thinking"] = {{"type", "disabled"}};
    else if (!effort.isEmpty())
        request["output_config"] = {{"effort", effort}};
    return request;
}

Json fromAnthropicReply(const Json& reply)
{
    if (member(reply, "type") != "message")
        return reply;
    const Json& stop = member(reply, "stop_reason");
    const bool ranOut = stop == "max_tokens" || stop == "model_context_window_exceeded";
    const Json choice{{"message", {{"content", member(reply, "content")}}},
                      {"finish_reason", ranOut              ? "length"
                                        : stop == "refusal" ? "content_filter"
                                                            : "stop"}};
    const Json& usage = member(reply, "usage");
    int input = 0;
    for (const char* part : {"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"})
        input += countIn(member(usage, part), 100'000'000).value_or(0);
    return {{"model", member(reply, "model")},
            {"choices", Json::array({choice})},
            {"usage",
             {{"prompt_tokens", input > 0 ? Json(input) : Json()},
              {"completion_tokens", member(usage, "output_tokens")}}}};
}

} // namespace twinscope::chat
