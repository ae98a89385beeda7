#include "http/HttpQueue.h"

#include "http/Network.h"

#include <QDateTime>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

namespace twinscope {
namespace {

constexpr qint64 pieceBytes = 16 << 10;

/// A manager opens no more connections to a host than this, and queues further requests out of sight.
constexpr int connectionsPerLane = 6;

/// How far starts may catch up after a late timer.
constexpr double paceSlackMs = 20;

QNetworkRequest postRequest(const Endpoint& endpoint)
{
    QNetworkRequest request = endpoint.request();
    if (!request.hasRawHeader("Content-Type"))
        request.setRawHeader("Content-Type", "application/json");
    return request;
}

Error cancelled()
{
    return {ErrorKind::Cancelled, HttpQueue::tr("Cancelled.")};
}

} // namespace

struct HttpQueue::Lane {
    QNetworkAccessManager manager;
    int busy = 0;
};

struct HttpQueue::Job {
    quint64 ticket = 0;
    QByteArray body;
    ReadReply read;
    Retries::Record record;
    bool dropped = false;

    struct Attempt {
        Lane* lane = nullptr;
        QNetworkReply* reply = nullptr; ///< Null while backing off.
        QElapsedTimer clock;
        int slowdowns = 0;
        bool isPrelude = false;
        int sendings = 0;
        bool connected = false;
        bool timedOut = false;
        bool slept = false;
        QByteArray body;

        void readBody()
        {
            // Qt sets aside as much as is asked for, however little has come.
            while (reply->bytesAvailable() > 0 && body.size() <= maxReplyBytes) {
                const QByteArray piece = reply->read(pieceBytes);
                if (piece.isEmpty())
                    return;
                body += piece;
            }
        }
    } attempt;
    std::unique_ptr<QTimer> timer; ///< The attempt's time limit, or else the backoff.
};

HttpQueue::HttpQueue(Endpoint endpoint, int concurrency, RetryPolicy policy)
    : m_endpoint(std::move(endpoint)), m_request(postRequest(m_endpoint)), m_concurrency(concurrency),
      m_policy(policy), m_retries(policy), m_advanceTimer(this), m_window(concurrency), m_paceTimer(this),
      m_heartbeat(this)
{
    m_clock.start();
    for (QTimer* timer : {&m_advanceTimer, &m_paceTimer}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
        connect(timer, &QTimer::timeout, this, [this] { runOrFail(this, [this] { advance(); }); });
    }
    m_heartbeat.setInterval(policy.sleepMs / 5);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        noticeSleep();
        if (m_active.empty() && m_waiting.empty())
            m_heartbeat.stop();
    });
}

HttpQueue::~HttpQueue()
{
    for (const Job& job : m_active) {
        if (job.attempt.reply) {
            job.attempt.reply->disconnect(this);
            job.attempt.reply->abort();
        }
    }
}

void HttpQueue::setEndpoint(Endpoint endpoint)
{
    m_endpoint = std::move(endpoint);
    m_request = postRequest(m_endpoint);
}

void HttpQueue::setConcurrency(int concurrency)
{
    // A window that a slowdown has narrowed widens only as answers arrive.
    m_window = m_window < m_concurrency ? std::min<double>(m_window, concurrency) : concurrency;
    m_concurrency = concurrency;
}

void HttpQueue::setRate(int perMinute)
{
    m_spacingMs = perMinute > 0 ? (60'000 + paceSlackMs) / perMinute : 0;
}

void HttpQueue::setPrelude(const Endpoint& where, ReadPrelude read)
{
    m_prelude = postRequest(where);
    m_readPrelude = std::move(read);
}

void HttpQueue::post(quint64 ticket, QByteArray body, ReadReply read)
{
    m_waiting.push_back({ticket, std::move(body), std::move(read)});
    if (!m_advanceTimer.isActive())
        m_advanceTimer.start();
    if (!m_heartbeat.isActive()) {
        m_lastBeat = QDateTime::currentMSecsSinceEpoch();
        m_heartbeat.start();
    }
}

void HttpQueue::report(Reply reply)
{
    m_replies.push_back(std::move(reply));
    if (!m_advanceTimer.isActive())
        m_advanceTimer.start();
}

void HttpQueue::dropWaiting()
{
    for (auto job = m_active.begin(); job != m_active.end();) {
        job->dropped = true;
        if (job->attempt.reply)
            ++job;
        else
            m_waiting.splice(m_waiting.begin(), m_active, job++);
    }
    for (const Job& job : std::exchange(m_waiting, {}))
        report({job.ticket, cancelled()});
    m_retries.renewPatience();
}

void HttpQueue::advance()
{
    const QPointer<HttpQueue> alive(this);
    for (const auto& [requestBytes, reply] : std::exchange(m_wasted, {})) {
        emit wasted(requestBytes, reply);
        if (!alive)
            return;
    }
    if (!m_replies.empty()) {
        emit replied(std::exchange(m_replies, {}));
        if (!alive)
            return;
    }
    while (!m_waiting.empty() && m_active.size() < static_cast<size_t>(m_window) && mayStart()) {
        m_active.splice(m_active.end(), m_waiting, m_waiting.begin());
        send(std::prev(m_active.end()));
    }
}

/// Takes the next turn if it has come, and otherwise arranges to advance when it does.
bool HttpQueue::mayStart()
{
    const double now = static_cast<double>(m_clock.nsecsElapsed()) / 1e6;
    if (now < m_nextStartMs) {
        m_paceTimer.start(static_cast<int>(std::ceil(m_nextStartMs - now)));
        return false;
    }
    m_nextStartMs = std::max(m_nextStartMs, now - paceSlackMs) + m_spacingMs;
    return true;
}

HttpQueue::Lane& HttpQueue::freeLane()
{
    const auto lane = std::find_if(m_lanes.begin(), m_lanes.end(),
                                   [](const Lane& each) { return each.busy < connectionsPerLane; });
    return lane == m_lanes.end() ? m_lanes.emplace_back() : *lane;
}

void HttpQueue::send(Jobs::iterator job)
{
    if (!job->timer) {
        job->timer = std::make_unique<QTimer>();
        job->timer->setSingleShot(true);
        job->timer->setTimerType(Qt::PreciseTimer);
        connect(job->timer.get(), &QTimer::timeout, this,
                [this, job] { runOrFail(this, [&] { interrupt(job); }); });
    }
    m_retries.begin(job->record);
    transmit(job, m_readPrelude != nullptr);
}

void HttpQueue::transmit(Jobs::iterator job, bool isPrelude)
{
    Job::Attempt& attempt =
        job->attempt = {.lane = &freeLane(), .slowdowns = m_slowdowns, .isPrelude = isPrelude};
    ++attempt.lane->busy;
    attempt.clock.start();
    QNetworkAccessManager& manager = attempt.lane->manager;
    attempt.reply =
        isPrelude ? manager.post(m_prelude, QByteArray("{}")) : manager.post(m_request, job->body);
    job->timer->start(msLeft(*job));

    connect(attempt.reply, &QNetworkReply::requestSent, this, [job] {
        job->attempt.connected = true;
        ++job->attempt.sendings;
    });
    connect(attempt.reply, &QNetworkReply::uploadProgress, this,
            [job](qint64 sent) { job->attempt.connected |= sent > 0; });
    connect(attempt.reply, &QNetworkReply::readyRead, this, [this, job] {
        runOrFail(this, [&] { job->attempt.readBody(); });
        if (job->attempt.body.size() > maxReplyBytes)
            job->timer->start(0);
    });
    connect(attempt.reply, &QNetworkReply::finished, this,
            [this, job] { runOrFail(this, [&] { conclude(job); }); });
}

/// Until the attempt is given up. It can grow meanwhile, so the timer only says when to look again.
int HttpQueue::msLeft(const Job& job) const
{
    const int deadline = m_retries.deadlineMs(job.record);
    const int limit = job.attempt.connected ? deadline : std::min(m_policy.connectMs, deadline);
    return static_cast<int>(std::max<qint64>(0, limit - job.attempt.clock.elapsed()));
}

/// The job's timer has run out: either its attempt may have to stop, or its backoff is over.
void HttpQueue::interrupt(Jobs::iterator job)
{
    noticeSleep();
    if (!job->attempt.reply) {
        m_waiting.splice(m_waiting.begin(), m_active, job);
        m_advanceTimer.start();
    } else if (const int left = msLeft(*job); left > 0 && job->attempt.body.size() <= maxReplyBytes) {
        job->timer->start(left);
    } else {
        job->attempt.timedOut = true;
        conclude(job);
    }
}

/// Time asleep is nobody's fault: time limits and patience start again, and a broken attempt is free.
void HttpQueue::noticeSleep()
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (now - std::exchange(m_lastBeat, now) < m_policy.sleepMs)
        return;
    m_retries.renewPatience();
    for (Job& job : m_active) {
        job.attempt.slept = true;
        job.attempt.clock.start();
    }
}

void HttpQueue::conclude(Jobs::iterator job)
{
    Job::Attempt& attempt = job->attempt;
    const double latencyMs = static_cast<double>(attempt.clock.nsecsElapsed()) / 1e6;
    noticeSleep();
    QNetworkReply* reply = attempt.reply;
    reply->disconnect(this);
    attempt.readBody();
    Result<Answer> answer = twinscope::attempt([&] { return orThrow(outcome(*job)); });
    const int status = statusOf(*reply);
    const bool broke = status < 300 && (attempt.timedOut || reply->error() != QNetworkReply::NoError);
    const std::optional<double> requestedWait = answer ? std::nullopt : requestedWaitMs(*reply);
    if (reply->isRunning())
        reply->abort();
    reply->deleteLater();
    attempt.reply = nullptr;
    --attempt.lane->busy;
    m_everReached = m_everReached || status > 0;
    adaptWindow(*job, status);

    if (answer && attempt.isPrelude && job->dropped) {
        end(job, cancelled());
    } else if (answer && attempt.isPrelude) {
        transmit(job, false);
    } else if (answer) {
        answer->latencyMs = latencyMs;
        m_retries.answered(latencyMs);
        end(job, std::move(answer));
    } else if (attempt.body.size() > maxReplyBytes) {
        noteWaste(*job, status);
        end(job, std::move(answer));
    } else {
        const Result<Json> body = status == 200 ? parseJson(attempt.body) : Error{};
        const int statedStatus = body ? statusInReply(*body, status) : status;
        noteWaste(*job, body && member(*body, "usage").is_object() ? status : statedStatus);
        retryOrEnd(job, {.error = answer.error(),
                         .status = statedStatus,
                         .connected = attempt.connected,
                         .timedOut = attempt.timedOut,
                         .slept = broke && attempt.slept,
                         .requestedWaitMs = requestedWait});
    }
}

void HttpQueue::noteWaste(const Job& job, int status)
{
    if (job.attempt.isPrelude || status >= 300 || (status == 0 && job.attempt.sendings == 0))
        return;
    m_wasted.emplace_back(job.body.size(), job.attempt.body);
    m_advanceTimer.start();
}

void HttpQueue::retryOrEnd(Jobs::iterator job, const FailedAttempt& failure)
{
    const Result<double> waitMs = m_retries.waitBeforeRetry(job->record, failure);
    if (!waitMs) {
        end(job, waitMs.error());
        return;
    }
    // A rate limit is the account's, so its wait holds back every request.
    if (failure.isRateLimit() && failure.requestedWaitMs)
        m_nextStartMs =
            std::max(m_nextStartMs, static_cast<double>(m_clock.elapsed()) + *failure.requestedWaitMs);
    if (job->dropped) {
        end(job, cancelled());
        return;
    }
    job->attempt.body.clear();
    job->timer->start(static_cast<int>(std::ceil(*waitMs)));
}

void HttpQueue::end(Jobs::iterator job, Result<Answer> answer)
{
    report({job->ticket, std::move(answer)});
    // This may be running inside the timer's own signal.
    job->timer->stop();
    job->timer.release()->deleteLater();
    m_active.erase(job);
}

/// For a prelude that succeeded, an empty answer.
Result<Answer> HttpQueue::outcome(const Job& job) const
{
    const Job::Attempt& attempt = job.attempt;
    const QNetworkReply& reply = *attempt.reply;
    if (const std::optional<Error> blocked = networkError(reply))
        return *blocked;
    const QString host = m_endpoint.host();
    const int status = statusOf(reply);
    if (attempt.body.size() > maxReplyBytes)
        return Error{ErrorKind::BadReply,
                     tr("The reply from %1 is larger than the limit of %2 MB. Check that "
                        "the address is the engine’s.")
                         .arg(host, QString::number(maxReplyBytes >> 20))};
    if (status >= 300 && status < 400) {
        const QUrl target = m_endpoint.url().resolved(QUrl::fromEncoded(reply.rawHeader("location")));
        return m_endpoint.statusError(status, target.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    }
    const bool whole =
        status >= 400 || (status > 0 && !attempt.timedOut && reply.error() == QNetworkReply::NoError);
    if (whole && attempt.isPrelude) {
        m_readPrelude(status, attempt.body);
        return Answer{};
    }
    // When a connection drops, Qt may send the request again by itself, and then without its prelude.
    if (whole && !(m_readPrelude && attempt.sendings > 1))
        return job.read(status, attempt.body);
    if (attempt.timedOut && attempt.connected)
        return Error{ErrorKind::Unreachable, tr("The engine at %1 did not answer in time. Check that it is "
                                                "working, or send fewer requests at once.")
                                                 .arg(host)};
    if (status > 0 || (attempt.connected && m_everReached))
        return Error{ErrorKind::Transient, tr("The connection to %1 broke before the answer was complete. "
                                              "Check the engine and the network, then continue.")
                                               .arg(host)};
    const QString cause = attempt.timedOut ? tr("No response") : m_endpoint.withoutKey(reply.errorString());
    return Error{ErrorKind::Unreachable, tr("The engine at %1 cannot be reached (%2). Check the address and "
                                            "the network, and that the engine is running.")
                                             .arg(host, cause)};
}

/// Halves the window once for each wave of rate limits or stalls, and widens it by one for each windowful of
/// successes, as TCP does.
void HttpQueue::adaptWindow(const Job& job, int status)
{
    const bool stalled = job.attempt.timedOut && job.attempt.connected && status == 0 && !job.attempt.slept;
    if ((status == 429 || status == 503 || status == 529 || stalled) &&
        job.attempt.slowdowns == m_slowdowns) {
        ++m_slowdowns;
        m_window = std::max(1.0, m_window / 2);
    } else if (status == 200) {
        m_window = std::min<double>(m_concurrency, m_window + 1 / m_window);
    }
}

} // namespace twinscope
