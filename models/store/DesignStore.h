#pragma once

#include "design/Registration.h"
#include "store/Database.h"

namespace twinscope {

Design loadDesign(Database& database);

/// Call inside a transaction.
void writeDesign(Database& database, const Design& design);

/// `writeDesign` in a transaction of its own.
void saveDesign(Database& database, const Design& design);

/// Oldest first.
QList<Registration> loadRegistrations(Database& database);

/// Dates it, and notes how many answers could already have been seen.
void addRegistration(Database& database, Registration registration);

} // namespace twinscope
