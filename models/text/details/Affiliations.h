#pragma once

#include "text/details/Page.h"

namespace twinscope::details {

/// Adds the clubs, colleges and phrases that say which group the owner belongs to. An employer, or the
/// subject matter of someone's work, says nothing of the kind.
void addAffiliations(const Page& page, Details& details);

} // namespace twinscope::details
