#pragma once

#include <QtGlobal>

#include <optional>

namespace twinscope {

/// What a service billed, or may have billed, for requests that left no answer in the project. One with
/// negative numbers takes back an earlier charge, whose replies have gone into an answer after all.
struct Charge {
    qint64 requests = 1;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> cost; ///< In US dollars, as reported or by the prices entered at the time.

    Charge takenBack() const
    {
        return {-requests, -inputTokens, -outputTokens, cost ? std::optional(-*cost) : std::nullopt};
    }
};

} // namespace twinscope
