#pragma once

#include "cli/Arguments.h"
#include "design/Design.h"

namespace twinscope {

/// The flags that say which engine to ask.
Flags engineFlags();
/// It has a placeholder for any key in its address.
EngineSettings engineFromFlags(const Arguments& arguments);
/// All the keys of that engine: those in the address as it was given, and that of the environment.
QString keyFromFlags(const Arguments& arguments, EngineSettings engine);

/// Where the flags named no model for the built-in engine, gives it the one that fits these tasks, and says
/// so. The similarity model stays if it suits any of them.
void fitDefaultModel(EngineSettings& engine, const QList<Task>& tasks);

} // namespace twinscope
