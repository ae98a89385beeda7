#include "http/Retries.h"

#include "core/Tr.h"

#include <QDateTime>
#include <QNetworkReply>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace twinscope {
namespace {

constexpr int faultDoublings = 2;
constexpr int outageDoublings = 4;

/// A server that has been obeyed twice and for this long, to no avail, is not obeyed again.
constexpr double maxTotalRequestedMs = 120'000;

constexpr int answersToEstimateLatency = 10;

/// A server that asks for a longer wait has sent a date as a number, or nonsense.
constexpr double maxPlausibleWaitMs = 7 * 24 * 3600e3;

} // namespace

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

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
    return valid && wait >= 0 && wait <= maxPlausibleWaitMs ? std::optional(wait) : std::nullopt;
}

void Retries::begin(Record& record) const
{
    ++record.attempts;
    record.answersAtStart = m_answers;
}

void Retries::answered(double latencyMs)
{
    ++m_answers;
    m_slowestMs = std::max(m_slowestMs, latencyMs);
    renewPatience();
}

void Retries::renewPatience()
{
    ++m_renewal;
    m_outOfPatience = false;
}

int Retries::deadlineMs(const Record& record) const
{
    if (record.attempts > 1 || m_answers < answersToEstimateLatency)
        return m_policy.deadlineMs;
    return static_cast<int>(
        std::clamp<double>(20 * m_slowestMs, m_policy.deadlineMs / 8.0, m_policy.deadlineMs));
}

Result<double> Retries::waitBeforeRetry(Record& record, const FailedAttempt& failure)
{
    const Error& error = failure.error;
    const bool unreachable = error.kind == ErrorKind::Unreachable;
    if (!unreachable && error.kind != ErrorKind::Transient && error.kind != ErrorKind::BadReply)
        return error;
    if (failure.slept)
        return backoffMs(1, 0);
    if (failure.requestedWaitMs > m_policy.longestWaitMs) {
        const auto minutes = static_cast<int>(std::ceil(*failure.requestedWaitMs / 60'000));
        return Error{ErrorKind::Refused,
                     Tr::tr("The engine asks for a wait of %1 minutes. %2", nullptr, pluralOf(minutes))
                         .arg(minutes)
                         .arg(error.message)};
    }

    // An engine that has answered before may be restarting. Otherwise the address is probably wrong.
    const bool hasAnswered = m_answers > 0;
    const bool stalled = failure.timedOut && failure.connected;
    const bool isAway = (unreachable && !stalled) || failure.status == 502 || failure.status == 503;
    if (failure.isRateLimit() || (isAway && hasAnswered && !m_outOfPatience))
        return waitOut(record, failure);

    const auto retry = [&](int& count, int limit) -> Result<double> {
        if (++count > std::min(limit, m_policy.retries * 3 / 2))
            return error;
        return failure.requestedWaitMs.value_or(backoffMs(count, faultDoublings));
    };
    const int maxFaults = hasAnswered ? m_policy.retries * 3 / 2 : m_policy.retries;
    // A bad reply may be a passing fault of a gateway, but each one may have been paid for.
    if (error.kind == ErrorKind::BadReply)
        return retry(record.badReplies, hasAnswered ? m_policy.retries : 2);
    if (!unreachable)
        return retry(record.faults, maxFaults);
    if (!stalled)
        return retry(record.faults, failure.timedOut ? 0 : 1);
    if (m_answers == record.answersAtStart)
        return retry(record.stalls, hasAnswered ? 2 : 1);
    // Others were answered meanwhile, so the engine is there, and this request's fate is its own.
    const Result<double> wait = retry(record.faults, maxFaults);
    return wait ? wait : Error{ErrorKind::Transient, error.message};
}

Result<double> Retries::waitOut(Record& record, const FailedAttempt& failure)
{
    Record::Outage& outage = record.outage;
    if (outage.renewal != m_renewal) {
        outage = {m_renewal};
        // Others are answered while this one keeps failing, as when its text crashes the server.
        if (!failure.isRateLimit() && ++record.outages > m_policy.patientRetries)
            return Error{ErrorKind::Transient, failure.error.message};
    }
    ++outage.failures;
    if (outage.failures > m_policy.patientRetries ||
        (outage.failures > 2 && outage.requestedMs >= maxTotalRequestedMs)) {
        m_outOfPatience = true;
        if (!failure.isRateLimit())
            return failure.error;
        if (m_policy.patientRetries == 0)
            return Error{ErrorKind::Refused, failure.error.message};
        return Error{ErrorKind::Refused,
                     Tr::tr("Waiting and slowing down did not help. %1").arg(failure.error.message)};
    }
    const double backoff = backoffMs(outage.failures, outageDoublings);
    if (!failure.requestedWaitMs)
        return backoff;
    outage.requestedMs += *failure.requestedWaitMs;
    // Short waits that keep proving too short must not use up the patience within seconds.
    return outage.failures <= m_policy.retries ? *failure.requestedWaitMs
                                               : std::max(*failure.requestedWaitMs, backoff);
}

/// Shortened by up to a quarter, so that requests which failed together do not return together.
double Retries::backoffMs(int failures, int doublings) const
{
    const double full = std::ldexp(m_policy.firstBackoffMs, std::min(failures - 1, doublings));
    return full * (1 - QRandomGenerator::global()->bounded(0.25));
}

} // namespace twinscope
