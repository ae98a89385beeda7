#pragma once

#include "core/Progress.h"

#include <QObject>

#include <memory>

class QTimer;

namespace twinscope {

/// Runs slow work off the GUI thread, one piece at a time: starting another cancels the last and drops its
/// result, and so does destroying the job. Work must therefore own everything that it touches.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject* parent);
    ~Job() override;

    /// `work(const Progress&)` returns a Result, which `done` then gets on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        launch(
            [work = std::move(work), result](const Progress& progress) { result->emplace(work(progress)); },
            [done = std::move(done), result] { done(std::move(result->value())); });
    }

    /// Asks the work to stop, and still delivers its result: it may have been too late.
    void interrupt();
    void cancel();
    bool isRunning() const { return m_state != nullptr; }

    /// Waits for the work of all jobs, cancelled ones included.
    static void waitForAll();

signals:
    void progressed(qint64 done, qint64 total);

private:
    struct State;
    void launch(std::function<void(const Progress&)> work, std::function<void()> done);

    std::shared_ptr<State> m_state;
    QTimer* m_poll;
};

} // namespace twinscope
