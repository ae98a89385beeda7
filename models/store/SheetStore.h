#pragma once

#include "core/Progress.h"
#include "design/ImpactSetup.h"
#include "store/Database.h"

#include <array>

// The rows of the files behind the impact tables. A project holds at most one sheet in each role.
namespace twinscope::impact {

inline constexpr std::array sheetRoles{std::pair("outcomes", &ImpactChoices::outcomes),
                                       std::pair("demographics", &ImpactChoices::demographics)};

/// Reads the sheets that `choices` name and do not hold yet, after which `SheetRef::sheet` gives them.
void loadSheets(Database& database, const ImpactChoices& choices, const Progress& progress = {});

/// Replaces each of the `stored` sheets for which `choices` name another, or none. Call inside a transaction.
void writeSheets(Database& database, const ImpactChoices& choices, const ImpactChoices& stored);

} // namespace twinscope::impact
