#pragma once

#include "cli/Arguments.h"
#include "run/Run.h"

namespace twinscope {

/// Adds the engine to the design, or updates the one that points at the same thing.
RunOrder orderRun(Design& design, const EngineSettings& engine, const Arguments& arguments);

/// Opens or creates the project that `--project` names, and makes the order with `setUp`, all or nothing.
std::pair<std::shared_ptr<Project>, RunOrder>
setUpProject(const Arguments& arguments, const std::function<RunOrder(Database&, bool isNew)>& setUp);

/// Runs the order and prints its findings, with `print` if that is given; or prints its plan, if the flags
/// ask for that. `print` returns what `--fail-on` makes of them.
ExitCode carryOut(const std::shared_ptr<Project>& project, const RunOrder& order, const Arguments& arguments,
                  std::function<ExitCode()> print = {});

/// The commands that ask an engine what the project at `path` still needs, on lines of their own.
QString runAdvice(const QString& path, const EngineSettings& engine);

Flags updateFlags();
void applyUpdateFlags(const Arguments& arguments, Design& design);

/// Says how to get the harmless remarks or the personal details, if the design needs them.
void offerUpdate(const QString& path, const Design& design);

} // namespace twinscope
