#pragma once

#include "engine/Engine.h"
#include "http/Endpoint.h"

#include <QTimer>

#include <functional>
#include <list>

namespace twinscope {

struct RetryPolicy {
    int retries = 4;          ///< After the first attempt.
    int firstBackoffMs = 500; ///< Doubles with each retry.
    int connectMs = 5000;     ///< For reaching the server.
    int deadlineMs = 120000;  ///< For the whole of one attempt, however steadily the reply trickles in.
};

inline constexpr qint64 maxReplyBytes = qint64{32} << 20;

/// Posts JSON to one endpoint, a set number of requests at a time, and retries those that may yet
/// succeed. It knows no protocol: each request brings the function that reads its reply.
class HttpQueue : public QObject
{
    Q_OBJECT

public:
    /// Called for every whole reply but a redirect. Transient and BadReply ask for another attempt.
    using ReadReply = std::function<Result<Answer>(int status, const QByteArray& body)>;

    HttpQueue(Endpoint endpoint, int concurrency, RetryPolicy policy);
    ~HttpQueue() override;

    const Endpoint& endpoint() const { return m_endpoint; }

    void post(quint64 ticket, QByteArray body, ReadReply read);

    /// Signals a reply that needed no request, along with the others.
    void report(Reply reply);

    /// Cancels what is waiting to be sent or retried. What is under way gets no further attempt.
    void dropWaiting();

signals:
    /// Comes before any further request is started, so that a receiver can still drop them.
    void replied(const std::vector<twinscope::Reply>& replies);

private:
    struct Job;
    struct Lane;
    using Jobs = std::list<Job>;

    void advance();
    void send(Jobs::iterator job);
    void interrupt(Jobs::iterator job);
    void conclude(Jobs::iterator job);
    Result<Answer> outcome(const Job& job) const;
    int retriesFor(const Job& job, ErrorKind kind) const;
    void adaptWindow(const Job& job, int status);
    void cancel(const Job& job);
    Lane& freeLane();

    Endpoint m_endpoint;
    int m_concurrency;
    RetryPolicy m_policy;
    std::list<Lane> m_lanes;
    Jobs m_waiting;
    Jobs m_active; ///< Under way or backing off. Both hold a place, so a failing server is not flooded.
    std::vector<Reply> m_replies;
    QTimer m_advanceTimer;
    double m_window;     ///< How many may be active: `m_concurrency`, or fewer after a rate limit.
    int m_slowdowns = 0; ///< How often the window has been halved.
    bool m_everAnswered = false;
};

} // namespace twinscope
