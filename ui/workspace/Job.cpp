#include "workspace/Job.h"

#include "charts/GuiThread.h"
#include "core/FreedMemory.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>

namespace twinscope {
namespace {

/// More threads than cores, because some work only waits for the project's writer.
QThreadPool& pool()
{
    static QThreadPool threads;
    threads.setMaxThreadCount(QThread::idealThreadCount() + 6);
    return threads;
}

} // namespace

struct Job::State {
    std::atomic<bool> cancelled = false;
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
};

Job::Job(QObject* parent) : QObject(parent)
{
    m_poll->setInterval(100);
    connect(m_poll, &QTimer::timeout, this, [this] { emit progressed(m_state->done, m_state->total); });
}

Job::~Job()
{
    interrupt();
}

void Job::interrupt()
{
    if (m_state)
        m_state->cancelled = true;
}

void Job::cancel()
{
    interrupt();
    m_state.reset();
    m_poll->stop();
}

void Job::waitForAll()
{
    while (!pool().waitForDone(2))
        serveGuiCalls();
}

void Job::launch(std::function<void(const Progress&)> work, std::function<void()> done)
{
    interrupt();
    const auto state = m_state = std::make_shared<State>();
    m_poll->start();
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, state, done = std::move(done)] {
        watcher->deleteLater();
        if (state != m_state)
            return;
        cancel();
        done();
    });
    watcher->setFuture(QtConcurrent::run(&pool(), [state, work = std::move(work)]() mutable {
        const auto report = [&state](qint64 finished, qint64 total) {
            state->done = finished;
            state->total = total;
        };
        // Released here, so that what the work holds is gone by the time it is seen to have ended.
        const QDeadlineTimer isLarge(100);
        std::exchange(work, {})({report, [&state] { return state->cancelled.load(); }});
        if (isLarge.hasExpired())
            returnFreedMemory();
    }));
}

} // namespace twinscope
