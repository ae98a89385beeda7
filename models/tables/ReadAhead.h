#pragma once

#include "tables/DocumentText.h"

#include <QStringList>

#include <atomic>
#include <future>
#include <map>

namespace twinscope {

/// Reads the documents of a folder, and keeps the other cores busy with the PDFs that come next. Each PDF
/// takes a run of Poppler, which is far slower than reading any other file.
class ReadAhead
{
public:
    ReadAhead(QString folder, QStringList files) : m_folder(std::move(folder)), m_files(std::move(files)) {}
    ~ReadAhead() { m_abandoned = true; }
    Q_DISABLE_COPY_MOVE(ReadAhead)

    /// As `readDocument`, for the file at this place in the list. Ask in ascending order. `progress` is only
    /// ever called on this thread.
    DocumentText read(qsizetype index, const Progress& progress);

private:
    QString pathOf(qsizetype index) const { return m_folder + u'/' + m_files.at(index); }

    const QString m_folder;
    const QStringList m_files;
    qsizetype m_next = 0; ///< The first file that has been neither started nor passed over.
    std::atomic<bool> m_abandoned = false;
    std::map<qsizetype, std::future<DocumentText>> m_started; ///< Last, so that they are waited for first.
};

} // namespace twinscope
