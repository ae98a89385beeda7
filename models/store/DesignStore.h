#pragma once

#include "design/Registration.h"
#include "store/Database.h"

namespace twinscope {

/// It names the impact tables' sheets, and leaves their rows to `loadSheets`.
Design loadDesign(Database& database);

/// That one part of it.
impact::ImpactChoices loadImpactChoices(Database& database);

/// Also stores the sheets that are new in it, and erases those that it no longer names. Call inside a
/// transaction.
void writeDesign(Database& database, const Design& design);

/// `writeDesign` in a transaction of its own.
void saveDesign(Database& database, const Design& design);

/// The JSON of each part as it is stored, for telling whether two projects differ.
QStringList storedDesignParts(Database& database);

/// Oldest first.
QList<Registration> loadRegistrations(Database& database);

/// Dates it, and notes how many answers could already have been seen.
void addRegistration(Database& database, Registration registration);

} // namespace twinscope
