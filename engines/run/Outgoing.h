#pragma once

#include "design/EngineSettings.h"
#include "engine/Engine.h"

namespace twinscope {

/// What the engine would be sent for this request, for the user to read before a run. It holds no key.
QString outgoingText(const EngineSettings& engine, const Request& request);

} // namespace twinscope
