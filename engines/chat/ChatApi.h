#pragma once

#include "design/EngineSettings.h"
#include "http/Endpoint.h"

/// Which kind of service a language model is behind, and how it is addressed.
namespace twinscope::chat {

enum class Api {
    OpenAi,     ///< Chat completions, which most servers offer.
    OpenRouter, ///< The same, but the service spreads requests over several hosts unless told otherwise.
    Anthropic,  ///< Its Messages API, known by an address that ends in /v1/messages.
};

Api apiOf(const EngineSettings& engine);

/// Completes a base address as the makers publish it, and sends the key as that service wants it. Fails with
/// Usage.
Result<Endpoint> endpointOf(const EngineSettings& engine, const QString& key);

} // namespace twinscope::chat
