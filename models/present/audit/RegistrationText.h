#pragma once

#include "design/Registration.h"

namespace twinscope {

/// One sentence for each way in which the design now differs from the registered one.
QStringList changesSince(const Registration& registration, const Design& design);

} // namespace twinscope
