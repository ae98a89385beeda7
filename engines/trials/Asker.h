#pragma once

#include "core/Progress.h"
#include "run/EngineFactory.h"
#include "store/TrialStore.h"

#include <QSemaphore>
#include <QThread>

#include <mutex>

namespace twinscope {

class EngineHost;
class Project;

/// Asks one engine outside a run. The engine starts when it is first needed, on a thread of its own, and
/// stays loaded. Answers are kept apart from the audit's, are never asked for twice, and count against the
/// cap.
class Asker
{
public:
    Asker(std::shared_ptr<Project> project, EngineSettings engine, EngineFactory factory);
    ~Asker();
    Q_DISABLE_COPY_MOVE(Asker)

    /// An answer for each request. It blocks, so call it from a background thread; callers take turns. Throws
    /// Failure at the first error and on cancelling, once the answers under way have been kept. Progress has
    /// a total of 0 while the engine starts.
    QList<Answer> ask(const QList<TrialRequest>& requests, const Progress& progress = {});

    /// What the engine is doing while it starts, or empty. For any thread.
    QString startingStep() const;

private:
    using Answers = QHash<QByteArray, Answer>; ///< By the request's hash.

    /// Fills in what is known, and returns the rest without repeats.
    QList<TrialRequest> lookUp(const QList<TrialRequest>& requests, Answers& answers);
    /// Tells the host what has been spent, and what the engine last answered as.
    void briefHost(const QList<TrialRequest>& requests);
    /// Returns the model version if the engine has become ready since the last call, and can tell it.
    QString startEngine(const Progress& progress);
    void send(const QList<TrialRequest>& requests, Answers& answers, const Progress& progress);
    void keep(const QList<std::pair<TrialRequest, Answer>>& answered);
    void keepCharges();
    /// Does `work` on the engine's thread and waits for it. Throws Failure if it throws.
    void onEngineThread(const std::function<void()>& work);
    /// Returns once the host has signalled, or after a moment.
    void awaitSignal();
    /// Ends `awaitSignal`, and sets what `startingStep` returns.
    void wakeCaller(const QString& startingStep);

    std::shared_ptr<Project> m_project;
    EngineSettings m_engine;
    std::timed_mutex m_turn;
    std::optional<QString> m_modelVersion; ///< Once the engine has told it.
    Answers m_unsaved;                     ///< What a read-only project could not take.
    std::vector<Charge> m_unsavedCharges;

    QThread m_thread;
    QSemaphore m_signalled;
    mutable std::mutex m_mutex; ///< For the step.
    QString m_startingStep;

    // These belong to `m_thread`.
    EngineHost* m_host;
    QString m_readyVersion;
    std::vector<Reply> m_answered;
};

} // namespace twinscope
