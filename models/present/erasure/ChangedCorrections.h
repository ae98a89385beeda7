#pragma once

#include "core/Progress.h"
#include "store/RenamedInputs.h"

namespace twinscope {

/// Takes what is personal out of the corrections, wherever the project holds them. Unlike an edit, it leaves
/// the twins, runs and recorded findings current. Call inside a transaction.
void changeCorrections(Database& database, const CorrectionsChange& change, const Progress& progress);

} // namespace twinscope
