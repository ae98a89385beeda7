#pragma once

#include "cli/Arguments.h"
#include "design/EngineSettings.h"

namespace twinscope {

/// The flags that say how a language model is asked and read.
Flags chatFlags();

/// Refuses them for any other kind of engine.
void applyChatFlags(const Arguments& arguments, EngineSettings& engine);

} // namespace twinscope
