#include "http/HttpQueue.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <memory>

namespace twinscope {
namespace {

/// A manager opens no more connections to a host than this, and queues further requests out of sight.
constexpr int connectionsPerLane = 6;
constexpr double longestWaitMs = 60'000;

/// The wait that the server asks for, unless it is missing, malformed or over a minute.
std::optional<double> requestedWaitMs(const QNetworkReply& reply)
{
    bool valid = false;
    double wait = reply.rawHeader("retry-after-ms").toDouble(&valid);
    const QByteArray header = reply.rawHeader("retry-after");
    if (!valid)
        wait = 1000 * header.toDouble(&valid);
    if (!valid) {
        const QDateTime time = QDateTime::fromString(
            QString::fromLatin1(header).replace(QLatin1String("GMT"), QLatin1String("+0000")),
            Qt::RFC2822Date);
        valid = time.isValid();
        wait = static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(time));
    }
    return valid && wait >= 0 && wait <= longestWaitMs ? std::optional(wait) : std::nullopt;
}

/// Shortened by up to a quarter, so that requests which failed together do not return together.
double backoffMs(const RetryPolicy& policy, int attempts)
{
    const double full = std::min(std::ldexp(policy.firstBackoffMs, attempts - 1), longestWaitMs);
    return full * (1 - QRandomGenerator::global()->bounded(0.25));
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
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
    int attempts = 0;
    bool dropped = false;

    struct Attempt {
        Lane* lane = nullptr;
        QNetworkReply* reply = nullptr; ///< Null while backing off.
        QElapsedTimer clock;
        int slowdowns = 0;
        bool connected = false;
        bool timedOut = false;
        QByteArray body;
    } attempt;
    std::unique_ptr<QTimer> timer; ///< The attempt's time limit, or else the backoff.
};

HttpQueue::HttpQueue(Endpoint endpoint, int concurrency, RetryPolicy policy)
    : m_endpoint(std::move(endpoint)), m_concurrency(concurrency), m_policy(policy), m_advanceTimer(this),
      m_window(concurrency)
{
    m_advanceTimer.setSingleShot(true);
    connect(&m_advanceTimer, &QTimer::timeout, this, &HttpQueue::advance);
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

void HttpQueue::post(quint64 ticket, QByteArray body, ReadReply read)
{
    m_waiting.push_back({ticket, std::move(body), std::move(read)});
    m_advanceTimer.start();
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
        cancel(job);
}

void HttpQueue::cancel(const Job& job)
{
    report({job.ticket, Error{ErrorKind::Cancelled, tr("Cancelled.")}});
}

void HttpQueue::advance()
{
    if (!m_replies.empty()) {
        const QPointer<HttpQueue> alive(this);
        emit replied(std::exchange(m_replies, {}));
        if (!alive)
            return;
    }
    while (!m_waiting.empty() && m_active.size() < static_cast<size_t>(m_window)) {
        m_active.splice(m_active.end(), m_waiting, m_waiting.begin());
        send(std::prev(m_active.end()));
    }
}

HttpQueue::Lane& HttpQueue::freeLane()
{
    const auto lane = std::find_if(m_lanes.begin(), m_lanes.end(),
                                   [](const Lane& each) { return each.busy < connectionsPerLane; });
    return lane == m_lanes.end() ? m_lanes.emplace_back() : *lane;
}

void HttpQueue::send(Jobs::iterator job)
{
    QNetworkRequest request(m_endpoint.url());
    request.setRawHeader("Content-Type", "application/json");
    request.setRawHeader("Accept", "application/json");
    request.setRawHeader("User-Agent", "Twinscope/" TWINSCOPE_VERSION);
    if (const QByteArray authorization = m_endpoint.authorization(); !authorization.isEmpty())
        request.setRawHeader("Authorization", authorization);
    // Following a redirect would hand the key and the text to an address that the user never saw.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // With a connection each, giving up on one request cannot disturb another.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);

    Job::Attempt& attempt = job->attempt = {.lane = &freeLane(), .slowdowns = m_slowdowns};
    ++attempt.lane->busy;
    ++job->attempts;
    attempt.clock.start();
    attempt.reply = attempt.lane->manager.post(request, job->body);

    if (!job->timer) {
        job->timer = std::make_unique<QTimer>();
        job->timer->setSingleShot(true);
        job->timer->setTimerType(Qt::PreciseTimer);
        connect(job->timer.get(), &QTimer::timeout, this, [this, job] { interrupt(job); });
    }
    job->timer->start(std::min(m_policy.connectMs, m_policy.deadlineMs));

    const auto onConnected = [this, job] {
        if (!std::exchange(job->attempt.connected, true))
            job->timer->start(static_cast<int>(qMax(0, m_policy.deadlineMs - job->attempt.clock.elapsed())));
    };
    connect(attempt.reply, &QNetworkReply::requestSent, this, onConnected);
    connect(attempt.reply, &QNetworkReply::uploadProgress, this, [onConnected](qint64 sent) {
        if (sent > 0)
            onConnected();
    });
    connect(attempt.reply, &QNetworkReply::readyRead, this, [job] {
        job->attempt.body += job->attempt.reply->read(maxReplyBytes + 1 - job->attempt.body.size());
        if (job->attempt.body.size() > maxReplyBytes)
            job->timer->start(0);
    });
    connect(attempt.reply, &QNetworkReply::finished, this, [this, job] { conclude(job); });
}

/// The job's timer has run out: either its attempt must stop, or its backoff is over.
void HttpQueue::interrupt(Jobs::iterator job)
{
    if (job->attempt.reply) {
        job->attempt.timedOut = true;
        conclude(job);
        return;
    }
    m_waiting.splice(m_waiting.begin(), m_active, job);
    m_advanceTimer.start();
}

void HttpQueue::conclude(Jobs::iterator job)
{
    Job::Attempt& attempt = job->attempt;
    const double latencyMs = static_cast<double>(attempt.clock.nsecsElapsed()) / 1e6;
    QNetworkReply* reply = attempt.reply;
    reply->disconnect(this);
    if (reply->bytesAvailable() > 0)
        attempt.body += reply->read(maxReplyBytes + 1 - attempt.body.size());
    Result<Answer> answer = outcome(*job);
    const int status = statusOf(*reply);
    const std::optional<double> requestedWait = answer ? std::nullopt : requestedWaitMs(*reply);
    if (reply->isRunning())
        reply->abort();
    reply->deleteLater();
    attempt.reply = nullptr;
    --attempt.lane->busy;
    m_everAnswered = m_everAnswered || status > 0;
    adaptWindow(*job, status);

    if (answer)
        answer->latencyMs = latencyMs;
    const bool retry =
        !answer && job->attempts <= std::min(m_policy.retries, retriesFor(*job, answer.error().kind));
    if (retry && !job->dropped) {
        attempt.body.clear();
        job->timer->start(qRound(requestedWait.value_or(backoffMs(m_policy, job->attempts))));
        return;
    }
    if (retry)
        cancel(*job);
    else
        report({job->ticket, std::move(answer)});
    // This may be running inside the timer's own signal.
    job->timer->stop();
    job->timer.release()->deleteLater();
    m_active.erase(job);
}

Result<Answer> HttpQueue::outcome(const Job& job) const
{
    const Job::Attempt& attempt = job.attempt;
    const QNetworkReply& reply = *attempt.reply;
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
    if (status >= 400 || (status > 0 && !attempt.timedOut && reply.error() == QNetworkReply::NoError))
        return job.read(status, attempt.body);
    if (attempt.timedOut && attempt.connected)
        return Error{ErrorKind::Unreachable, tr("The engine at %1 did not answer in time. Check that it is "
                                                "working, or send fewer requests at once.")
                                                 .arg(host)};
    if (status > 0 || (attempt.connected && m_everAnswered))
        return Error{ErrorKind::Transient, tr("The connection to %1 broke before the answer was complete. "
                                              "Check the engine and the network, then continue.")
                                               .arg(host)};
    const QString cause = attempt.timedOut ? tr("No response") : m_endpoint.withoutKey(reply.errorString());
    return Error{ErrorKind::Unreachable, tr("The engine at %1 cannot be reached (%2). Check the address and "
                                            "the network, and that the engine is running.")
                                             .arg(host, cause)};
}

int HttpQueue::retriesFor(const Job& job, ErrorKind kind) const
{
    if (kind == ErrorKind::Transient)
        return m_policy.retries;
    // A bad reply may be a passing fault of a gateway, but each one may have been paid for.
    if (kind == ErrorKind::BadReply)
        return job.attempt.body.size() > maxReplyBytes ? 0 : 2;
    if (kind != ErrorKind::Unreachable)
        return 0;
    if (job.attempt.timedOut)
        return job.attempt.connected || m_everAnswered ? 1 : 0;
    // A server that has answered before may be restarting. Otherwise the address is probably wrong.
    return m_everAnswered ? m_policy.retries : 1;
}

/// Halves the window once for each wave of rate limits, and widens it by one for each windowful of
/// successes, as TCP does.
void HttpQueue::adaptWindow(const Job& job, int status)
{
    if ((status == 429 || status == 503 || status == 529) && job.attempt.slowdowns == m_slowdowns) {
        ++m_slowdowns;
        m_window = std::max(1.0, m_window / 2);
    } else if (status == 200) {
        m_window = std::min<double>(m_concurrency, m_window + 1 / m_window);
    }
}

} // namespace twinscope
