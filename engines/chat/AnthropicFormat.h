#pragma once

#include "core/Json.h"

/// Anthropic's Messages API, as a translation from and to chat completions. Its own imitation of them
/// ignores the effort.
namespace twinscope::chat {

Json asAnthropicRequest(Json request);

/// Anything but a message is returned as it is.
Json fromAnthropicReply(const Json& reply);

} // namespace twinscope::chat
