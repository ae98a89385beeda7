#pragma once

#include "requests/Plan.h"
#include "run/EngineHost.h"
#include "run/Run.h"
#include "studies/audit/EarlyStopping.h"

#include <QElapsedTimer>
#include <QFuture>

#include <atomic>
#include <deque>
#include <map>
#include <set>

namespace twinscope {

/// The part of a Run that lives on its thread: it feeds the engine and hands answers to the project's writer.
class RunWorker : public QObject
{
    Q_OBJECT

public:
    RunWorker(std::shared_ptr<Project> project, RunOrder order);
    ~RunWorker() override;

    void start();
    void pause();
    void resume();
    void cancel();

    /// The one function for other threads, because making twins blocks this one.
    void abandonPlanning() { m_abandoned = true; }

signals:
    void changed(const twinscope::RunStatus& status);

private:
    struct Outcome {
        RequestKey request;
        Result<Answer> answer;
    };

    void prepare();
    void plan(const std::optional<Identity>& identity);
    /// Queues the plan's next requests: all of them, or those up to the next look if any may stop early.
    void queueNext();
    /// Once the queue is empty and its answers are in, takes what is settled out of the plan.
    void look();
    void beginAsking(const QString& modelVersion);
    void useModelVersion(const QString& modelVersion);
    void readAhead();
    QString textOf(qint64 id);
    void feed();
    bool hasRoomFor(const RequestKey& request, qsizetype capacity) const;
    void receive(const Reply& reply);
    void receiveFailure(const RequestKey& request, const Error& error);
    void tick();
    void save();
    void awaitSave();
    /// Returns once every outcome so far is in the project.
    void saveAll();
    /// Once the plan is exhausted, adds the probes that its answers call for.
    void addProbes();
    void finish();
    /// Runs one step, stopping the run if it throws, and then moves the run along.
    void advance(const std::function<void()>& step);

    std::shared_ptr<Project> m_project;
    RunOrder m_order;
    std::atomic<bool> m_abandoned = false;
    std::unique_ptr<Database> m_reader;
    EngineHost m_host;
    QTimer* m_ticker;

    Plan m_plan;
    std::optional<EarlyStopping> m_stopping; ///< A pilot has none.
    qint64 m_queued = 0;                     ///< How many of the plan's requests have been queued.
    qint64 m_people = 0;                     ///< How many people the queue has reached.
    std::set<RequestKey> m_failed;           ///< In this run, which tries none of them again.
    std::deque<RequestKey> m_waiting;
    QHash<qint64, QString> m_textsAhead; ///< Those of the first waiting requests.
    QHash<quint64, RequestKey> m_asked;  ///< By ticket.
    std::optional<quint64> m_testTicket; ///< Of the question that is asked only to learn the model version.
    bool m_identityKnown = false;
    bool m_paused = false;
    bool m_probesDue = !m_order.pilot && m_order.scope.check == RunScope::None;
    std::map<RequestKey, Error> m_deferred; ///< Passing faults, which get one more chance at the end.
    int m_consecutiveFailures = 0;

    std::vector<Outcome> m_unsaved;
    std::optional<QFuture<Result<std::pair<qint64, qint64>>>>
        m_saving; ///< Yields answers and failures saved.

    RunStatus m_status;
    QElapsedTimer m_clock;
    qint64 m_lastReplyMs = 0;                     ///< When the engine last replied, on that clock.
    std::deque<std::pair<qint64, qint64>> m_pace; ///< Recent pairs of milliseconds and requests done.
};

} // namespace twinscope
