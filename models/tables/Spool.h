#pragma once

#include <QTemporaryFile>

namespace twinscope {

/// Bytes that are put aside for later: the first in memory, and the rest in a temporary file that only the
/// user can read. Throws Failure.
class Spool
{
public:
    explicit Spool(qsizetype bytesInMemory = 32 << 20) : m_bytesInMemory(bytesInMemory) {}

    void append(QByteArrayView bytes);
    QByteArray read(qint64 offset, qint64 bytes);
    qint64 size() const { return m_head.size() + m_stored + m_tail.size(); }

private:
    qsizetype m_bytesInMemory;
    QByteArray m_head;
    QTemporaryFile m_file;
    qint64 m_stored = 0;
    QByteArray m_tail; ///< Not yet written, so that reading what has just come needs no disk.
};

} // namespace twinscope
