#pragma once

#include "http/Endpoint.h"
#include "http/Retries.h"

#include <functional>

class QNetworkAccessManager;

namespace twinscope {

/// Gets one JSON document, following no redirect. `done` is called once, from the event loop, unless
/// `manager` is destroyed first; `onRetry` before each wait for another attempt. Neither may throw.
void fetchJson(QNetworkAccessManager& manager, const Endpoint& endpoint, const RetryPolicy& policy,
               const std::function<void(const Result<Json>&)>& done,
               const std::function<void(const Error&)>& onRetry = {});

} // namespace twinscope
