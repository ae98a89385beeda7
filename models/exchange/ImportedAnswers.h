#pragma once

#include "design/Design.h"
#include "store/AnswerStore.h"

#include <set>
#include <tuple>

// What importing a file of answers and importing published records have in common.
namespace twinscope {

using RequestKeys = std::set<RequestKey>;

/// The design's imported engine of this name, which is added if there is none.
EngineSettings placeImportedEngine(Design& design, const QString& name);

/// The one identity that an imported engine answers as. It is recorded on first use.
Identity importedIdentity(Database& database, const EngineSettings& engine, const QString& modelVersion,
                          const QString& sourceName);

/// Whether the two say the same, whatever their latency and usage.
bool saysTheSame(const Answer& answer, const Answer& other);

/// The key and inputs of each of the task's experiments in which one of `answered` asks about a twin. An
/// answer to an original alone does not count, since every experiment shares those.
QList<std::pair<QString, QString>> experimentsAnswered(Database& database, const Design& design,
                                                       const Task& task, const RequestKeys& answered);

} // namespace twinscope
