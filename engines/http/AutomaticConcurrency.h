#pragma once

#include "design/EngineSettings.h"
#include "http/ConcurrencySearch.h"
#include "http/HttpQueue.h"
#include "http/LoadCheck.h"

#include <QElapsedTimer>

#include <deque>
#include <map>

namespace twinscope {

/// Holds an engine's requests back, and lets as many through at once as ConcurrencySearch wants and LoadCheck
/// finds harmless. A check is made with repeated requests only, while none of the caller's is under way, so
/// no answer that the caller gets was given under a load that had not passed.
class AutomaticConcurrency : public QObject
{
    Q_OBJECT

public:
    /// Puts a request on the queue. Its final reply must come to `receive`, and later than the call.
    using Send = std::function<void(const Request&)>;

    /// It stays at one for at least `aloneMs`.
    AutomaticConcurrency(EngineSettings settings, int aloneMs, HttpQueue& queue, Send send);

    /// These are as in Engine. `dropWaiting` leaves what has reached the queue to the engine.
    int capacity() const;
    int atOnce() const;
    QString concurrencyNote() const;
    static int ownAnswers(qsizetype requests);
    void ask(std::vector<Request> requests);
    void dropWaiting();

    /// Takes the engine's final replies, and returns those that are the caller's.
    std::vector<Reply> receive(const std::vector<Reply>& replies);

signals:
    /// For the repeated requests. Each is charged as it is sent, since a run may end before its reply comes,
    /// and the charge is corrected afterwards.
    void charged(const twinscope::Charge& charge);

private:
    /// A request of the check's, by its ticket.
    struct Repeat {
        int sample = 0;
        bool isWanted = true; ///< Its check has not been given up.
    };

    int window() const;
    bool needsCheck() const { return m_search.wanted() > m_checked; }
    void admit();
    void beginCheck(int count);
    void holdRepeat(int sample);
    void receiveRepeat(const Repeat& repeat, const Result<Answer>& answer);
    void endCheck();
    Charge chargeOf(int sample, const Answer& usage) const;

    const EngineSettings m_settings;
    HttpQueue& m_queue;
    const Send m_send;
    ConcurrencySearch m_search;
    LoadCheck m_check;

    std::deque<Request> m_held;
    std::map<quint64, Request> m_sent;
    std::map<quint64, Repeat> m_repeats; ///< Held or sent.
    quint64 m_repeatTicket = 0;          ///< Counts down from the highest, far from the caller's.

    int m_checked = 1;  ///< So many at once are known to leave the answers alone.
    int m_checking = 0; ///< The number that is being checked, or 0.
    bool m_answersMoved = false;
    int m_slowdownsSeen = 0;
    QElapsedTimer m_sinceAnswer; ///< Or since the engine was last idle.
};

} // namespace twinscope
