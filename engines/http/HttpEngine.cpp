#include "http/HttpEngine.h"

namespace twinscope {

int HttpEngine::capacity() const
{
    // A second set stands ready, so that no connection waits for the caller.
    return 2 * m_concurrency;
}

void HttpEngine::dropWaiting()
{
    if (m_queue)
        m_queue->dropWaiting();
}

void HttpEngine::openQueue(const Endpoint& endpoint, int concurrency, int perMinute, const RetryPolicy& retry)
{
    if (concurrency < 1 || concurrency > maxConcurrency)
        throw Failure{{ErrorKind::Usage,
                       tr("The number of requests at once must be from 1 to %1.").arg(maxConcurrency)}};
    if (m_queue)
        return;
    m_concurrency = concurrency;
    m_queue = std::make_unique<HttpQueue>(endpoint, concurrency, retry);
    m_queue->setRate(perMinute);
    connect(m_queue.get(), &HttpQueue::replied, this, &HttpEngine::receive);
    connect(m_queue.get(), &HttpQueue::failed, this, &Engine::failed);
}

} // namespace twinscope
