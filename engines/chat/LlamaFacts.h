#pragma once

#include "http/Endpoint.h"
#include "http/Retries.h"

#include <QObject>

#include <functional>

namespace twinscope {

/// What llama-server says of itself. Whatever it does not say, or a proxy hides, is empty or 0.
struct LlamaFacts {
    QString build;
    QString modelPath;
    qint64 weightBytes = 0;
    qint64 slotCount = 0;
    qint64 context = 0; ///< In tokens, for each slot.

    Json toJson() const;

    /// The name that replies give, with the file's path and the weights' size. The name alone may be an
    /// alias that every quantisation shares.
    QString modelVersion(const QString& name) const;
};

/// Reads /props and /v1/models beside a chat endpoint. Fails where the server stays out of
/// reach, since a model version that lacked these facts would start a new run. `done` is never called
/// after `context` is destroyed.
void fetchLlamaFacts(const Endpoint& endpoint, const QString& model, RetryPolicy policy, QObject* context,
                     const std::function<void(const Result<LlamaFacts>&)>& done);

} // namespace twinscope
