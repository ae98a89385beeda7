#pragma once

#include "design/EngineSettings.h"

#include <QList>

// Formats 1 and 2 could hold a key in an engine's address or template, and held the address in model
// versions.
namespace twinscope {

class Database;

/// Takes both out of the tables as those formats name them, and files every answer under the engine as it
/// now is. Call inside a transaction.
void migrateEngines(Database& database);

/// Does the same in temporary copies of the tables, which then stand in for the file's on this connection.
void showEnginesAsMigrated(Database& database);

struct MigratedEngine {
    EngineSettings before;
    EngineSettings after;
    bool staysInFile = false; ///< The file is read-only.
};

/// The engines of the project's design whose keys opening it will take out, so that they can be kept
/// elsewhere.
QList<MigratedEngine> enginesWithKeys(const QString& path);

} // namespace twinscope
