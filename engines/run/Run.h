#pragma once

#include "design/RunScope.h"
#include "run/EngineFactory.h"

#include <QThread>

namespace twinscope {

class Project;
class RunWorker;

struct RunOrder {
    Design design;
    EngineSettings engine;
    EngineFactory factory;
    RunScope scope;
    /// Asks a test question if everything is already answered, to learn whether the model has changed.
    bool checkModel = false;
    bool pilot = false; ///< Asks only about the first `pilotItems` people.
};

struct RunStatus {
    enum State {
        Starting, ///< Making twins, or fetching and loading the model.
        Asking,
        Pausing, ///< Waiting for the answers that are under way.
        Paused,
        Finished, ///< Every request was answered, or failed for a reason of its own.
        Stopped,  ///< Cancelled, or halted by `error`. A new run takes up what is left.
    };

    State state = Starting;
    QString step; ///< While starting: what is being done, and how far it is.
    qint64 stepDone = 0;
    qint64 stepTotal = 0;

    qint64 total = 0;
    qint64 answeredBefore = 0;
    qint64 answered = 0; ///< In this run, and safely in the project.
    qint64 failed = 0;
    qint64 spared = 0;        ///< As in Plan.
    double perSecond = 0;     ///< Over the last few seconds; 0 until known.
    qint64 silentSeconds = 0; ///< Since the last reply.
    double spent = 0;         ///< In US dollars, on all that the engine has billed in the project.
    QString modelVersion;
    QString concurrencyNote; ///< As in Engine.
    QString lastFailure;
    std::optional<Error> error;

    bool isOver() const { return state == Finished || state == Stopped; }
    /// Halted for a reason that the user can remove, such as a wrong key, and then resume.
    bool isHalted() const { return error && error->kind != ErrorKind::Cancelled; }
    qint64 done() const { return answeredBefore + answered + failed; }
};

/// "1,200 of 4,000 answered, 85 a second, about 33 seconds left", or what is happening instead.
QString statusText(const RunStatus& status);

/// Asks one engine whatever the design needs and the project lacks, on a thread of its own, and stores the
/// answers as they arrive. Destroying it abandons the requests under way and saves the rest.
class Run : public QObject
{
    Q_OBJECT

public:
    /// Starts at once.
    Run(std::shared_ptr<Project> project, RunOrder order, QObject* parent = nullptr);
    ~Run() override;

    const RunStatus& status() const { return m_status; }
    /// As it stood when the run began.
    const Design& design() const { return m_design; }

    void pause();
    void resume();
    /// Waits a little for the answers that are under way, since they may have been paid for.
    void cancel();

signals:
    /// A few times a second. The last one has a status that `isOver`.
    void changed();

private:
    Design m_design;
    QThread m_thread;
    RunWorker* m_worker;
    RunStatus m_status;
};

} // namespace twinscope
