#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace twinscope::test {

/// Unlike QTest::qWaitFor, it does not sleep between events, of which one request takes several.
inline void waitUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(60000);
    QTimer poll;
    poll.start(5);
    while (!condition()) {
        if (deadline.hasExpired())
            qFatal("The engine has stalled.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace twinscope::test
