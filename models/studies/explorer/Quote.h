#pragma once

#include "store/TrialStore.h"

namespace twinscope {

/// What asking outside a run would take.
struct Quote {
    qint64 requests = 0;         ///< The distinct ones that have no known answer.
    std::optional<double> price; ///< Of one, in US dollars: by the prices entered, or as charged so far.
};

Quote quoteFor(Database& database, const EngineSettings& engine, const QList<TrialRequest>& requests);

} // namespace twinscope
