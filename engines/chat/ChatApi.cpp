#include "chat/ChatApi.h"

#include <QRegularExpression>

namespace twinscope::chat {

Api apiOf(const EngineSettings& engine)
{
    const QUrl url(engine.address.trimmed());
    if (url.path().endsWith(u"/v1/messages"))
        return Api::Anthropic;
    // By the preset too, since a company may put a proxy in front.
    const bool isRouter = url.host() == u"openrouter.ai" || url.host().endsWith(u".openrouter.ai") ||
                          (engine.preset == u"openrouter-chat" && engine.gguf.isEmpty());
    return isRouter ? Api::OpenRouter : Api::OpenAi;
}

Result<Endpoint> endpointOf(const EngineSettings& engine, const QString& key)
{
    static const QRegularExpression base(
        "^([^?#]*//[^?#]+/(?:v1|v1beta/openai|openai/deployments/[^/?#]+))/?(?=$|[?#])");
    Result<Endpoint> endpoint = Endpoint::make(engine.address.trimmed().replace(base, "\\1/chat/completions"),
                                               "/v1/chat/completions", key);
    if (!endpoint)
        return endpoint;
    switch (apiOf(engine)) {
    case Api::Anthropic: return endpoint->withHeader("anthropic-version", "2026-10-21");
    case Api::OpenRouter: return endpoint->withHeader("X-OpenRouter-Metadata", "enabled");
    case Api::OpenAi: break;
    }
    // Azure's deployments take a key in a header of their own, and only a JSON Web Token as a Bearer token.
    if (endpoint->url().path().contains(u"/openai/deployments/") && !endpoint->key().startsWith(u"eyJ"))
        return endpoint->withKeyHeader("api-key");
    return endpoint;
}

} // namespace twinscope::chat
