#pragma once

#include "http/Endpoint.h"

#include <functional>

class QNetworkAccessManager;

namespace twinscope {

/// Gets one JSON document, in one attempt and following no redirect. `done` is called once, from the event
/// loop, unless `manager` is destroyed first.
void fetchJson(QNetworkAccessManager& manager, const Endpoint& endpoint, int deadlineMs,
               std::function<void(const Result<Json>&)> done);

} // namespace twinscope
