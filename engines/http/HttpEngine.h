#pragma once

#include "design/EngineSettings.h"
#include "http/AutomaticConcurrency.h"
#include "http/HttpQueue.h"

#include <memory>

namespace twinscope {

/// An engine that posts each request to one endpoint.
class HttpEngine : public Engine
{
    Q_OBJECT

public:
    HttpEngine(EngineSettings settings, QString key, RetryPolicy retry = {}, QObject* parent = nullptr);

    void start() final;
    int capacity() const override;
    int atOnce() const final;
    QString concurrencyNote() const final;
    int ownAnswers(qsizetype requests) const final;
    void ask(std::vector<Request> requests) final;
    void dropWaiting() override;

protected:
    /// Checks the settings and opens the queue. Ends in `ready`, now or later, or throws Failure.
    virtual void open() = 0;

    /// Posts one request. What it throws is that request's error.
    virtual void send(const Request& request) = 0;

    /// Makes the queue, and sends nothing. Throws Failure of kind Usage.
    void openQueue(const Endpoint& endpoint);

    HttpQueue& queue() const { return *m_queue; }

    /// Takes the queue's replies, and by default delivers them as they are.
    virtual void receive(const std::vector<Reply>& replies) { deliver(replies); }

    /// Takes the final replies to what was given to `send`, and signals those that the caller asked for.
    void deliver(const std::vector<Reply>& replies);

    /// The token counts and the cost in a reply, where the protocol has a place for them.
    virtual Answer usageIn(const Json& /*reply*/) const { return {}; }

    EngineSettings m_settings;
    const QString m_key;
    const RetryPolicy m_retry;

private:
    void sendOrRefuse(const Request& request);

    std::unique_ptr<HttpQueue> m_queue;
    std::unique_ptr<AutomaticConcurrency> m_automatic; ///< Null if the user has given a number.
};

} // namespace twinscope
