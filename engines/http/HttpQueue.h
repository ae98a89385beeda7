#pragma once

#include "engine/Engine.h"
#include "http/Endpoint.h"
#include "http/Retries.h"

#include <QElapsedTimer>
#include <QNetworkRequest>
#include <QTimer>

#include <functional>
#include <list>

namespace twinscope {

inline constexpr qint64 maxReplyBytes = qint64{32} << 20;

/// Posts JSON to one endpoint, a set number of requests at a time, and retries those that may yet
/// succeed. It knows no protocol: each request brings the function that reads its reply.
class HttpQueue : public QObject
{
    Q_OBJECT

public:
    /// Called for every whole reply but a redirect. What it throws is that request's error, and Transient and
    /// BadReply ask for another attempt.
    using ReadReply = std::function<Answer(int status, const QByteArray& body)>;

    /// Judges the reply to a prelude. What it throws ends the attempt, and counts as `ReadReply`'s would.
    using ReadPrelude = std::function<void(int status, const QByteArray& body)>;

    HttpQueue(Endpoint endpoint, int concurrency, RetryPolicy policy);
    ~HttpQueue() override;

    const Endpoint& endpoint() const { return m_endpoint; }
    /// For every attempt from now on.
    void setEndpoint(Endpoint endpoint);

    /// For every request that is started from now on.
    void setConcurrency(int concurrency);
    /// How often a rate limit, an overload or a time limit has made it send fewer at once.
    int slowdowns() const { return m_slowdowns; }

    /// The most attempts to start in a minute, evenly spaced; 0 for no limit.
    void setRate(int perMinute);

    /// Posts `{}` to `where` before every attempt, retries included.
    void setPrelude(const Endpoint& where, ReadPrelude read);

    void post(quint64 ticket, QByteArray body, ReadReply read);

    /// Signals a reply that needed no request, along with the others.
    void report(Reply reply);

    /// Cancels what is waiting to be sent or retried. What is under way gets no further attempt.
    void dropWaiting();

signals:
    /// An attempt brought no answer, but was probably billed: the server called it a success, or had the
    /// request and never finished replying. `reply` is as much as arrived. It comes before the next attempt.
    void wasted(qsizetype requestBytes, const QByteArray& reply);
    /// Comes before any further request is started, so that a receiver can still drop them.
    void replied(const std::vector<twinscope::Reply>& replies);
    /// An exception has cut its work short, so some requests may get no reply.
    void failed(const twinscope::Error& error);

private:
    struct Job;
    struct Lane;
    using Jobs = std::list<Job>;

    void advance();
    bool mayStart();
    void send(Jobs::iterator job);
    void transmit(Jobs::iterator job, bool isPrelude);
    void interrupt(Jobs::iterator job);
    void conclude(Jobs::iterator job);
    void noteWaste(const Job& job, int status);
    void retryOrEnd(Jobs::iterator job, const FailedAttempt& failure);
    void end(Jobs::iterator job, Result<Answer> answer);
    Result<Answer> outcome(const Job& job) const;
    int msLeft(const Job& job) const;
    void adaptWindow(const Job& job, int status);
    void noticeSleep();
    Lane& freeLane();

    Endpoint m_endpoint;
    QNetworkRequest m_request;
    QNetworkRequest m_prelude;
    ReadPrelude m_readPrelude;
    int m_concurrency;
    RetryPolicy m_policy;
    Retries m_retries;
    std::list<Lane> m_lanes;
    Jobs m_waiting;
    Jobs m_active; ///< Under way or backing off. Both hold a place, so a failing server is not flooded.
    std::vector<Reply> m_replies;
    std::vector<std::pair<qsizetype, QByteArray>> m_wasted; ///< Not yet signalled.
    QTimer m_advanceTimer;
    double m_window; ///< How many may be active: `m_concurrency`, or fewer after a slowdown.
    int m_slowdowns = 0;
    bool m_everReached = false;

    QElapsedTimer m_clock;
    QTimer m_paceTimer;
    double m_spacingMs = 0;
    double m_nextStartMs = 0; ///< On `m_clock`. The rate and a server's Retry-After both put it off.

    QTimer m_heartbeat;
    qint64 m_lastBeat = 0; ///< On the wall clock, the only one that runs while the computer sleeps.
};

} // namespace twinscope
