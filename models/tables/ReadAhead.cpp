#include "tables/ReadAhead.h"

#include <QThread>

#include <algorithm>

namespace twinscope {

DocumentText ReadAhead::read(qsizetype index, const Progress& progress)
{
    // Each may take 512 MB.
    const int mostAtOnce = std::min(QThread::idealThreadCount(), 4);
    for (m_next = std::max(m_next, index); m_next < m_files.size() && std::ssize(m_started) < mostAtOnce;
         ++m_next) {
        if (!m_files.at(m_next).endsWith(u".pdf", Qt::CaseInsensitive))
            continue;
        m_started[m_next] = std::async(std::launch::async, [this, path = pathOf(m_next)] {
            return readDocument(path, {.isCancelled = [this] { return m_abandoned.load(); }});
        });
    }
    const auto started = m_started.find(index);
    if (started == m_started.end())
        return readDocument(pathOf(index), progress);
    do
        progress.step(0, 0);
    while (started->second.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready);
    return m_started.extract(started).mapped().get();
}

} // namespace twinscope
