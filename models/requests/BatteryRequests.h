#pragma once

#include "design/Design.h"
#include "requests/RequestTable.h"

namespace twinscope {

/// The key and inputs under which a battery is marked as asked.
std::pair<QString, QString> experimentOf(const Battery& battery);

/// A row for each request of the battery's stored `set`, in its order.
RequestTable requestsOf(const Battery& battery, const BatterySet& set);

} // namespace twinscope
