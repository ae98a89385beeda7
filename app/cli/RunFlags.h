#pragma once

#include "cli/Arguments.h"
#include "studies/audit/Forecast.h"

namespace twinscope {

/// The flags for an engine's pace, prices and spending cap, and for planning or piloting a run.
Flags runFlags();

/// Changes only what is given, so that a project keeps its cap from one command to the next.
void applyRunFlags(const Arguments& arguments, EngineSettings& engine);

/// The key from TWINSCOPE_API_KEY, or else from the variable that the engine's service uses.
QString keyFromEnvironment(const EngineSettings& engine);

void printPlan(const Forecast& forecast, const EngineSettings& engine, bool asJson);

} // namespace twinscope
