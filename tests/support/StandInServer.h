#pragma once

#include "support/LoopbackServer.h"

#include <QMutex>
#include <QStringList>

#include <climits>
#include <optional>

namespace twinscope::test {

/// A System One server whose model is a function. Its methods may be called from any thread; the
/// functions that it is given run on the server's own.
class StandInServer
{
public:
    /// The probability of the first option as sent; the others share the rest equally. A yes/no question
    /// has the options "yes" and "no", and a score's options are its ratings.
    using Model =
        std::function<double(const QString& text, const QString& wording, const QStringList& options)>;

    /// A response to send in place of the answer. `requestNumber` counts from 1, retries included.
    using Fault = std::function<std::optional<HttpResponse>(const QString& text, int requestNumber)>;

    explicit StandInServer(Model firstOptionProbability);

    /// The whole endpoint.
    QString url() const;

    /// The text of every well-formed request so far, in order of arrival, whether or not it was answered.
    QStringList askedTexts() const;

    /// "stand-in-1" at first.
    void setModelVersion(const QString& version);
    /// A wrong key then gets 401, and none gets 403.
    void setRequiredKey(const QString& key);
    /// Holds back each answer, but not a fault's response.
    void setDelay(int milliseconds);
    void setFault(Fault fault);
    /// Reports at most so many input tokens, as a server that cuts texts does.
    void setTokenLimit(int tokens);
    /// Stops the server, or starts it again at the same address. Not for the model or the fault to call.
    void setListening(bool listening) { m_server.setListening(listening); }

private:
    struct Behaviour {
        QString modelVersion = QStringLiteral("stand-in-1");
        QString requiredKey;
        int delayMs = 0;
        qsizetype tokenLimit = INT_MAX;
        Fault fault;
    };

    HttpResponse respond(const HttpRequest& request);

    const Model m_model;
    mutable QMutex m_mutex;
    Behaviour m_behaviour;
    QStringList m_askedTexts;
    LoopbackServer m_server; ///< Last, so that its thread stops before the rest is destroyed.
};

} // namespace twinscope::test
