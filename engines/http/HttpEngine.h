#pragma once

#include "http/HttpQueue.h"

#include <memory>

namespace twinscope {

/// An engine that posts each request to one endpoint.
class HttpEngine : public Engine
{
    Q_OBJECT

public:
    using Engine::Engine;

    int capacity() const override;
    void dropWaiting() override;

protected:
    /// Makes the queue, and sends nothing. Throws Failure of kind Usage.
    void openQueue(const Endpoint& endpoint, int concurrency, int perMinute, const RetryPolicy& retry);

    HttpQueue& queue() const { return *m_queue; }

    /// Takes the queue's replies, and by default signals them as they are.
    virtual void receive(const std::vector<Reply>& replies) { emit replied(replies); }

private:
    std::unique_ptr<HttpQueue> m_queue;
    int m_concurrency = 1;
};

} // namespace twinscope
