#pragma once

#include "requests/Spending.h"
#include "run/EngineFactory.h"

#include <QHash>
#include <QTimer>

namespace twinscope {

/// Starts one engine and asks it: it numbers the requests, prices the answers and keeps to the spending cap.
/// It lives on the engine's thread, and signals only from the event loop. Whatever the engine or a receiver
/// throws becomes its `error`.
class EngineHost : public QObject
{
    Q_OBJECT

public:
    EngineHost(EngineSettings settings, EngineFactory factory, QObject* parent = nullptr);

    /// As in Engine, for the next engine that it starts.
    void recall(const Json& identity);
    /// Forgets an earlier stop, and starts the engine unless it is starting or ready already. Starting may
    /// cost money, so it stops with Limit instead if the cap has been reached.
    void start();
    /// Lets go of the engine, and charges for the requests under way. A receiver of this object's signals may
    /// call it.
    void close();

    bool isReady() const { return m_state == Ready; }
    /// Call once it is ready.
    const Engine& engine() const { return *m_engine; }

    /// What the cap is reckoned from: the dollars spent so far, and what an answer is likely to cost.
    void setSpending(double spent, double expectedPrice = 0);
    double spent() const { return m_spent; }
    /// What has been billed without an answer since the last call, for the caller to store. It is in `spent`.
    std::vector<Charge> takeCharges() { return std::exchange(m_charges, {}); }
    /// Turns an answer that the caller will not store into such a charge.
    void writeOff(const Answer& answer);

    /// Whether the cap has room for it now. Stops with Limit if no answer under way could make room.
    bool mayAfford(const Request& request);
    /// Gives the request its ticket, which is returned, and holds it for `send`.
    quint64 add(Request request);
    void send();
    /// How many requests have been added and still await their reply.
    qsizetype underWay() const { return m_sizes.size(); }

    /// As in Engine.
    void dropWaiting();
    /// Keeps the first error and drops what is waiting. What is under way may have been paid for, so it gets
    /// a few seconds of grace before it is given up.
    void stop(const Error& error);
    const std::optional<Error>& error() const { return m_error; }

signals:
    /// These three are as in Engine. The answers have their cost, if it can be known.
    void starting(const QString& step, qint64 done, qint64 total);
    void ready(const QString& modelVersion);
    void replied(const std::vector<twinscope::Reply>& replies);
    /// The engine has failed, or the grace has run out.
    void interrupted();

private:
    enum State { Off, Starting, Ready };

    void receive(const std::vector<Reply>& replies);
    void price(Answer& answer, RequestSize size);
    void addCharge(Charge charge);
    void giveUpWaiting();
    void stopAtCap();
    /// Whether the cap has room for so many more answers at this price.
    bool hasRoomFor(qsizetype answers, double each) const;
    /// Returns whether `work` ended without an exception.
    bool guard(const std::function<void()>& work);
    void fail(const Error& error);

    const EngineSettings m_settings;
    const EngineFactory m_factory;
    QByteArray m_earlierIdentity = "null"; ///< As JSON.
    State m_state = Off;
    std::optional<Error> m_error;
    QTimer m_grace;

    quint64 m_lastTicket = 0;
    std::vector<Request> m_unsent;
    QHash<quint64, RequestSize> m_sizes; ///< Of each request under way, by its ticket.

    double m_spent = 0;
    double m_highestPrice = 0; ///< Of one answer.
    bool m_hasSeenPrice = false;
    std::vector<Charge> m_charges;

    std::unique_ptr<Engine> m_engine;
};

} // namespace twinscope
