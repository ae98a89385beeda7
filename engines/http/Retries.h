#pragma once

#include "core/Result.h"

class QNetworkReply;

namespace twinscope {

struct RetryPolicy {
    int retries = 4;          ///< After the first attempt. Half as many again once the engine has answered.
    int firstBackoffMs = 500; ///< Doubles with each retry, up to a limit.
    int connectMs = 5000;     ///< For reaching the server.
    int deadlineMs = 120000;  ///< For the whole of one attempt, however steadily the reply trickles in.
    /// While the engine as a whole is away or limiting our rate. With the default backoff, over a minute.
    int patientRetries = 14;
    int longestWaitMs = 600000; ///< That a server may ask for. A longer one is left to the user.
    int sleepMs = 5000;         ///< A jump of the clock by this much means that the computer slept.
    int aloneMs =
        10000; ///< An automatic concurrency stays at one this long, which spares a short run its checks.
};

/// For a request that the user is waiting to see the outcome of.
inline RetryPolicy singleAttempt(int deadlineMs = RetryPolicy().deadlineMs)
{
    return {.retries = 0, .deadlineMs = deadlineMs, .patientRetries = 0};
}

/// 0 if none has arrived.
int statusOf(const QNetworkReply& reply);

/// The wait that the server asks for, unless it is missing or malformed.
std::optional<double> requestedWaitMs(const QNetworkReply& reply);

/// An attempt that brought no answer.
struct FailedAttempt {
    Error error;
    int status = 0; ///< 0 if none arrived.
    bool connected = false;
    bool timedOut = false;
    bool slept = false; ///< It broke, and the computer slept while it was under way.
    std::optional<double> requestedWaitMs;

    bool isRateLimit() const { return status == 429 || status == 529; }
};

/// Decides whether and when the requests to one server, an engine's or a download's, are tried again. It
/// counts attempts and reads no clock, so no jump of the clock can use them up.
class Retries
{
public:
    /// One request's history.
    struct Record {
        int attempts = 0;
        qint64 answersAtStart = 0;
        int faults = 0;
        int badReplies = 0;
        int stalls = 0;
        int outages = 0;

        /// Failures that were the whole engine's, since patience was last renewed.
        struct Outage {
            qint64 renewal = 0;
            int failures = 0;
            double requestedMs = 0;
        } outage;
    };

    explicit Retries(RetryPolicy policy) : m_policy(policy) {}

    void begin(Record& record) const;
    void answered(double latencyMs);

    /// The milliseconds to wait before the next attempt, or else the request's final error.
    Result<double> waitBeforeRetry(Record& record, const FailedAttempt& failure);

    /// For the attempt under way. A first one is given up sooner once the engine is known to be quick.
    int deadlineMs(const Record& record) const;

    /// Starts the wait for an engine that is away all over again.
    void renewPatience();

private:
    Result<double> waitOut(Record& record, const FailedAttempt& failure);
    double backoffMs(int failures, int doublings) const;

    RetryPolicy m_policy;
    qint64 m_answers = 0;
    double m_slowestMs = 0;
    qint64 m_renewal = 0;
    bool m_outOfPatience = false;
};

} // namespace twinscope
