#pragma once

#include "design/Design.h"
#include "engine/Engine.h"

#include <functional>
#include <memory>

namespace twinscope {

struct BuiltinModel;

/// Makes an engine on the thread that will use it.
using EngineFactory = std::function<std::unique_ptr<Engine>()>;

/// The key lives only in the factory and in the engines that it makes.
EngineFactory engineFactory(const EngineSettings& settings, const QString& key);

/// The environment variable that holds the key for System One engines.
inline constexpr const char* keyVariable = "TWINSCOPE_API_KEY";

/// Why these settings can be neither saved nor used, with the remedy; empty if they can. It sends nothing.
QString engineProblem(const EngineSettings& settings);

/// Whether asking this engine sends texts to another computer.
bool leavesThisComputer(const EngineSettings& settings);

/// False for a model that Twinscope runs itself.
bool mayBill(const EngineSettings& settings);

/// Where the texts go, and what has to be downloaded first, in a sentence or two.
QString destinationText(const EngineSettings& settings);

/// The downloadable model that built-in settings name, or null.
const BuiltinModel* catalogueModel(const EngineSettings& settings);

} // namespace twinscope
