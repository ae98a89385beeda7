#pragma once

#include "store/Database.h"

namespace twinscope {

/// Raise it with every change to the tables or to the JSON in them, and migrate the older versions.
inline constexpr int formatVersion = 1;

/// Fills an empty database. Call inside a transaction.
void createSchema(Database& database);

/// Throws unless the database is a project that this version can read.
void checkSchema(Database& database);

} // namespace twinscope
