#pragma once

#include "cli/Arguments.h"
#include "studies/impact/InputDoubt.h"

namespace twinscope {

Flags impactFlags();

/// The flags that settle a doubt, in a sentence.
QString remedyFor(const impact::InputDoubt& doubt);

} // namespace twinscope
