#include "http/HttpEngine.h"

#include "design/KeyPlaces.h"
#include "requests/Spending.h"

#include <nlohmann/json.hpp>

namespace twinscope {

HttpEngine::HttpEngine(EngineSettings settings, QString key, RetryPolicy retry, QObject* parent)
    : Engine(parent), m_settings(std::move(settings)), m_key(std::move(key)), m_retry(retry)
{
    m_settings.model = m_settings.model.trimmed();
}

void HttpEngine::start()
{
    post([this] {
        requireKeys(m_settings, m_key);
        open();
    });
}

void HttpEngine::ask(std::vector<Request> requests)
{
    if (m_automatic)
        return m_automatic->ask(std::move(requests));
    for (const Request& request : requests)
        sendOrRefuse(request);
}

void HttpEngine::sendOrRefuse(const Request& request)
{
    if (const Result<> sent = attempt([&] { send(request); }); !sent)
        m_queue->report({request.ticket, sent.error()});
}

void HttpEngine::deliver(const std::vector<Reply>& replies)
{
    if (!m_automatic)
        emit replied(replies);
    else if (const std::vector<Reply> asked = m_automatic->receive(replies); !asked.empty())
        emit replied(asked);
}

int HttpEngine::capacity() const
{
    // A second set stands ready, so that no connection waits for the caller.
    return m_automatic ? m_automatic->capacity() : 2 * m_settings.concurrency;
}

int HttpEngine::atOnce() const
{
    return m_automatic ? m_automatic->atOnce() : 0;
}

QString HttpEngine::concurrencyNote() const
{
    return m_automatic ? m_automatic->concurrencyNote() : QString();
}

int HttpEngine::ownAnswers(qsizetype requests) const
{
    return m_automatic ? AutomaticConcurrency::ownAnswers(requests) : 0;
}

void HttpEngine::dropWaiting()
{
    if (m_automatic)
        m_automatic->dropWaiting();
    if (m_queue)
        m_queue->dropWaiting();
}

void HttpEngine::openQueue(const Endpoint& endpoint)
{
    const bool isAutomatic = m_settings.concurrency == automaticConcurrency;
    if (!isAutomatic && (m_settings.concurrency < 1 || m_settings.concurrency > maxConcurrency))
        failUsage(tr("The number of requests at once must be from 1 to %1.").arg(maxConcurrency));
    if (m_queue)
        return;
    m_queue = std::make_unique<HttpQueue>(endpoint, isAutomatic ? 1 : m_settings.concurrency, m_retry);
    m_queue->setRate(m_settings.perMinute);
    connect(m_queue.get(), &HttpQueue::replied, this, &HttpEngine::receive);
    connect(m_queue.get(), &HttpQueue::failed, this, &Engine::failed);
    connect(m_queue.get(), &HttpQueue::wasted, this, [this](qsizetype requestBytes, const QByteArray& reply) {
        const Result<Json> json = parseJson(reply);
        emit charged(chargeFor({requestBytes}, json ? usageIn(*json) : Answer()));
    });
    if (isAutomatic) {
        m_automatic = std::make_unique<AutomaticConcurrency>(
            m_settings, m_retry.aloneMs, *m_queue, std::bind_front(&HttpEngine::sendOrRefuse, this));
        connect(m_automatic.get(), &AutomaticConcurrency::charged, this, &Engine::charged);
    }
}

} // namespace twinscope
