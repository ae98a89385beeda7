#pragma once

#include "core/Progress.h"
#include "design/Design.h"
#include "store/Database.h"

namespace twinscope {

/// Makes and stores whichever of the task's versions are missing. Refuses a copy without texts.
void prepareVersions(Database& database, const Design& design, const Task& task,
                     const Progress& progress = {});

} // namespace twinscope
