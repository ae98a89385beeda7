#pragma once

#include "core/Progress.h"
#include "store/Database.h"

namespace twinscope {

/// For a copy that is passed on and never run: takes out the engines' addresses, headers, templates and own
/// prompts. Their titles, answers and findings stay as they were. Call inside a transaction.
void hideEngines(Database& database, const Progress& progress);

} // namespace twinscope
