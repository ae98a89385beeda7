#pragma once

#include "core/Progress.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace twinscope {

/// Runs slow work off the GUI thread, one piece at a time: starting another cancels the last and drops its
/// result, and so does destroying the job. Work must therefore own everything that it touches.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject* parent);
    ~Job() override;

    /// `work(const Progress&)` returns a value or a Result, and may throw. Either way, `done` then gets one
    /// Result on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        auto run = [work = std::move(work)](const Progress& progress) {
            return flattened(attempt([&] { return work(progress); }));
        };
        using Outcome = std::invoke_result_t<decltype(run), const Progress&>;
        const auto result = std::make_shared<std::optional<Outcome>>();
        launch([run = std::move(run), result](const Progress& progress) { result->emplace(run(progress)); },
               [done = std::move(done), result] { done(std::move(result->value())); });
    }

    /// Asks the work to stop, and still delivers its result: it may have been too late.
    void interrupt();
    void cancel();
    bool isRunning() const { return m_state != nullptr; }

    /// Waits for the work of all jobs, cancelled ones included, and meanwhile draws their charts.
    static void waitForAll();

signals:
    void progressed(qint64 done, qint64 total);

private:
    struct State;

    template <class T>
    static Result<T> flattened(Result<T> result)
    {
        return result;
    }
    template <class T>
    static Result<T> flattened(Result<Result<T>> result)
    {
        return result ? std::move(*result) : Result<T>(result.error());
    }

    void launch(std::function<void(const Progress&)> work, std::function<void()> done);

    std::shared_ptr<State> m_state;
    QTimer* m_poll = new QTimer(this);
};

} // namespace twinscope
