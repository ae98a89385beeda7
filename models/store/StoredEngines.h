#pragma once

#include "design/EngineSettings.h"
#include "store/Database.h"

// Every place where a project holds an engine's settings. Change them only inside a transaction.
namespace twinscope {

/// Calls back with the JSON of each engine in these rows of a table with a column "content", and saves those
/// that it changes. Both arguments must be literals.
void visitEnginesIn(Database& database, const QByteArray& table, const QByteArray& rows,
                    const std::function<void(Json&)>& visit);

/// Replaces the engines of the design, the registrations and the test families, and files their answers
/// under what they have become. Of these and of engines that are gone, it removes what the servers said in
/// words and whatever else names an address or a template. `hidden` must keep different targets different.
void hideStoredEngines(Database& database,
                       const std::function<EngineSettings(const EngineSettings&)>& hidden);

} // namespace twinscope
