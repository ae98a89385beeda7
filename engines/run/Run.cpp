#include "run/Run.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/ForecastText.h"
#include "run/RunWorker.h"

namespace twinscope {
QString statusText(const RunStatus& status)
{
    if (status.state == RunStatus::Starting) {
        if (status.stepTotal <= 0)
            return Tr::tr("%1…").arg(status.step);
        return Tr::tr("%1… %2%").arg(status.step, QString::number(100 * status.stepDone / status.stepTotal));
    }
    QStringList parts{Tr::tr("%1 of %2 answered")
                          .arg(countText(status.answeredBefore + status.answered), countText(status.total))};
    if (status.failed > 0)
        parts << Tr::tr("%1 failed").arg(countText(status.failed));
    if (status.spared > 0)
        parts << Tr::tr("%1 saved by stopping early").arg(countText(status.spared));
    if (status.silentSeconds >= 10) {
        parts << Tr::tr("no answer for %1 seconds, still trying", nullptr, pluralOf(status.silentSeconds))
                     .arg(status.silentSeconds);
    } else if (status.state == RunStatus::Asking && status.perSecond > 0) {
        parts << Tr::tr("%1 a second")
                     .arg(QLocale().toString(status.perSecond, 'f', status.perSecond < 10 ? 1 : 0))
              << Tr::tr("%1 left").arg(
                     durationText(static_cast<double>(status.total - status.done()) / status.perSecond));
    }
    if (status.spent > 0)
        parts << Tr::tr("%1 spent").arg(moneyText(status.spent));
    const QString counts = parts.join(", ");
    switch (status.state) {
    case RunStatus::Pausing: return Tr::tr("Waiting for the last answers: %1").arg(counts);
    case RunStatus::Paused: return Tr::tr("Paused: %1").arg(counts);
    case RunStatus::Finished: return Tr::tr("Finished: %1").arg(counts);
    case RunStatus::Stopped:
        return (status.isHalted() ? Tr::tr("Paused: %1") : Tr::tr("Stopped: %1")).arg(counts);
    default: return counts;
    }
}

Run::Run(std::shared_ptr<Project> project, RunOrder order, QObject* parent)
    : QObject(parent), m_design(order.design), m_worker(new RunWorker(std::move(project), std::move(order)))
{
    m_status.step = tr("Starting");
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_worker, &RunWorker::start);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &RunWorker::changed, this, [this](const RunStatus& status) {
        m_status = status;
        emit changed();
    });
    m_thread.start();
}

Run::~Run()
{
    m_worker->abandonPlanning();
    m_thread.quit();
    m_thread.wait();
}

void Run::pause()
{
    QMetaObject::invokeMethod(m_worker, &RunWorker::pause);
}

void Run::resume()
{
    QMetaObject::invokeMethod(m_worker, &RunWorker::resume);
}

void Run::cancel()
{
    m_worker->abandonPlanning();
    QMetaObject::invokeMethod(m_worker, &RunWorker::cancel);
}

} // namespace twinscope
