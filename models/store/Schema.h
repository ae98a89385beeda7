#pragma once

#include "store/Database.h"

namespace twinscope {

/// Raise it with every change to the tables or to the JSON in them, and migrate the older versions.
inline constexpr int formatVersion = 3;

/// Fills an empty database. Call inside a transaction.
void createSchema(Database& database);

/// The project's format. Throws Failure, as do the next two, unless it is a project that this version can
/// read.
int checkFormat(Database& database);

/// Brings an earlier project to `formatVersion`, all or nothing.
void migrate(Database& database);

/// Call after a migration, outside any transaction: the file's unused parts may still hold a key.
void eraseFreeSpace(Database& database);

/// Lets this connection read an earlier project as if it were migrated. It can then write nothing.
void showAsMigrated(Database& database);

} // namespace twinscope
