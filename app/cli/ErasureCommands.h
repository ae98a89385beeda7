#pragma once

#include "cli/Arguments.h"

namespace twinscope {

/// `erase` and `copy-without-texts`.
QList<Command> erasureCommands();

} // namespace twinscope
