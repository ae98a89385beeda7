#include "charts/GuiThread.h"

#include "core/Result.h"
#include "core/Tr.h"

#include <QCoreApplication>
#include <QThread>

#include <future>
#include <mutex>
#include <utility>

namespace twinscope {
namespace {

std::mutex deskMutex;
/// Receives the calls. Deleting it drops those that are waiting, which releases their callers.
QObject* desk = nullptr;

void openDesk()
{
    const std::lock_guard lock(deskMutex);
    desk = new QObject;
    qAddPostRoutine([] {
        const std::lock_guard closing(deskMutex);
        delete std::exchange(desk, nullptr);
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(openDesk)

void callOnGuiThread(const std::function<void()>& work)
{
    auto task = std::make_shared<std::packaged_task<void()>>(work);
    std::future<void> done = task->get_future();
    std::unique_lock lock(deskMutex);
    if (desk && desk->thread() == QThread::currentThread()) {
        lock.unlock();
        return work();
    }
    if (desk)
        QMetaObject::invokeMethod(
            desk, [task] { (*task)(); }, Qt::QueuedConnection);
    task.reset();
    lock.unlock();
    try {
        done.get();
    } catch (const std::future_error&) {
        throw Failure{{ErrorKind::Cancelled, Tr::tr("Cancelled.")}};
    }
}

void serveGuiCalls()
{
    if (desk)
        QCoreApplication::sendPostedEvents(desk, QEvent::MetaCall);
}

} // namespace twinscope
