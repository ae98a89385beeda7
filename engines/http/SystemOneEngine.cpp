#include "http/SystemOneEngine.h"

#include "http/SystemOneFormat.h"

#include <nlohmann/json.hpp>

namespace twinscope {

SystemOneEngine::SystemOneEngine(SystemOneSettings settings, QObject* parent)
    : Engine(parent), m_settings(std::move(settings))
{
    m_settings.model = m_settings.model.trimmed();
    if (m_settings.model.isEmpty())
        m_settings.model = QStringLiteral("jev-latest");
}

void SystemOneEngine::start()
{
    QTimer::singleShot(0, this, [this] {
        if (const Result<> opened = open())
            emit ready({});
        else
            emit failed(opened.error());
    });
}

Result<> SystemOneEngine::open()
{
    if (m_queue)
        return {};
    if (m_settings.concurrency < 1 || m_settings.concurrency > maxConcurrency)
        return Error{ErrorKind::Usage,
                     tr("The number of requests at once must be from 1 to %1.").arg(maxConcurrency)};
    const auto endpoint = Endpoint::make(m_settings.address, QStringLiteral("/v1/systemone"), m_settings.key);
    if (!endpoint)
        return endpoint.error();
    m_queue = std::make_unique<HttpQueue>(*endpoint, m_settings.concurrency, m_settings.retry);
    connect(m_queue.get(), &HttpQueue::replied, this, &Engine::replied);
    return {};
}

int SystemOneEngine::capacity() const
{
    // A second set stands ready, so that no connection waits for the caller.
    return 2 * m_settings.concurrency;
}

void SystemOneEngine::ask(std::vector<Request> requests)
{
    for (Request& request : requests) {
        Result<QByteArray> body = systemOne::writeRequest(m_settings.model, request);
        if (!body) {
            m_queue->report({request.ticket, body.error()});
            continue;
        }
        const auto read = [this, prompt = std::move(request.prompt)](int status, const QByteArray& reply) {
            const Endpoint& endpoint = m_queue->endpoint();
            Result<Answer> answer = systemOne::readReply(endpoint, prompt, status, reply);
            if (answer && answer->modelVersion.isEmpty())
                answer->modelVersion = m_settings.model + u'@' + endpoint.host();
            return answer;
        };
        m_queue->post(request.ticket, std::move(*body), read);
    }
}

void SystemOneEngine::dropWaiting()
{
    if (m_queue)
        m_queue->dropWaiting();
}

Json SystemOneEngine::identity() const
{
    return {{"protocol", "system-one"}};
}

} // namespace twinscope
