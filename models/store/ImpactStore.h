#pragma once

#include "design/ImpactSetup.h"
#include "store/Database.h"

namespace twinscope::impact {

/// Whether the project has tables to show.
bool hasImpactInputs(Database& database);

/// Empty if none were saved.
ImpactInputs loadImpactInputs(Database& database, const Progress& progress = {});

/// All or nothing. `stored` is what the project holds now: a sheet that is the same is not written again, and
/// one that is no longer used is erased.
void saveImpactInputs(Database& database, const ImpactInputs& inputs, const ImpactInputs& stored);

} // namespace twinscope::impact
