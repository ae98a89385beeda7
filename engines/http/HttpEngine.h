#pragma once

#include "http/HttpQueue.h"

#include <memory>

namespace twinscope {

/// An engine that posts each request to one endpoint.
class HttpEngine : public Engine
{
    Q_OBJECT

public:
    static constexpr int maxConcurrency = 256;

    using Engine::Engine;

    int capacity() const override;
    void dropWaiting() override;

protected:
    /// Makes the queue, and sends nothing. Fails with Usage.
    Result<> openQueue(const Endpoint& endpoint, int concurrency, int perMinute, const RetryPolicy& retry);

    HttpQueue& queue() const { return *m_queue; }

private:
    std::unique_ptr<HttpQueue> m_queue;
    int m_concurrency = 1;
};

} // namespace twinscope
