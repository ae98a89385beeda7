#pragma once

#include "cli/Arguments.h"
#include "design/EngineSettings.h"

namespace twinscope {

/// The flags that say which engine to ask.
Flags engineFlags();
EngineSettings engineFromFlags(const Arguments& arguments);

} // namespace twinscope
