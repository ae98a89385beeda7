#pragma once

#include "cli/Arguments.h"
#include "design/Design.h"

namespace twinscope {

/// The flags that say which engine to ask.
Flags engineFlags();
EngineSettings engineFromFlags(const Arguments& arguments);

/// Where the flags named no model for the built-in engine, gives it the one that fits these tasks, and says
/// so. The similarity model stays if it suits any of them.
void fitDefaultModel(EngineSettings& engine, const QList<Task>& tasks);

} // namespace twinscope
