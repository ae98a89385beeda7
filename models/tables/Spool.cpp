#include "tables/Spool.h"

#include "core/Result.h"
#include "core/Tr.h"

#include <QDir>

#include <algorithm>

namespace twinscope {
namespace {

Failure noRoom(const QFile& file)
{
    return {{ErrorKind::Storage, Tr::tr("A file this large needs room in “%1” while it is read (%2). Free "
                                        "some space there, and try again.")
                                     .arg(QDir::toNativeSeparators(QDir::tempPath()), file.errorString())}};
}

} // namespace

void Spool::append(QByteArrayView bytes)
{
    const qsizetype fitting = std::min(bytes.size(), m_bytesInMemory - m_head.size());
    m_head += bytes.first(fitting);
    m_tail += bytes.sliced(fitting);
    if (m_tail.size() <= m_bytesInMemory / 16)
        return;
    if ((!m_file.isOpen() && !m_file.open()) || !m_file.seek(m_stored) ||
        m_file.write(m_tail) != m_tail.size() || !m_file.flush())
        throw noRoom(m_file);
    m_stored += m_tail.size();
    m_tail.resize(0);
}

QByteArray Spool::read(qint64 offset, qint64 bytes)
{
    QByteArray found = m_head.mid(offset, bytes);
    const auto position = [&] { return offset + found.size() - m_head.size(); };
    if (const qint64 stored = std::min(bytes - found.size(), m_stored - position()); stored > 0) {
        const QByteArray part = m_file.seek(position()) ? m_file.read(stored) : QByteArray();
        if (part.size() != stored)
            throw noRoom(m_file);
        found += part;
    }
    if (found.size() < bytes)
        found += m_tail.mid(position() - m_stored, bytes - found.size());
    return found;
}

} // namespace twinscope
