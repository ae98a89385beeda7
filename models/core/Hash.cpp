#include "core/Hash.h"

namespace twinscope {

QByteArray contentHash(QByteArrayView content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).left(16);
}

QString fingerprint(QByteArrayView content)
{
    return QString::fromLatin1(contentHash(content).toHex());
}

void FieldHash::add(QByteArrayView field, QByteArrayView mark)
{
    m_waiting.append(mark).append(QByteArray::number(field.size())).append(':').append(field);
    if (m_waiting.size() > 60'000) {
        m_hash.addData(m_waiting);
        m_waiting.resize(0);
    }
}

QString FieldHash::result()
{
    m_hash.addData(m_waiting);
    return QString::fromLatin1(m_hash.result().toHex());
}

} // namespace twinscope
