#include "core/Hash.h"

#include <QCryptographicHash>

namespace twinscope {

QByteArray contentHash(QByteArrayView content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).left(16);
}

QString fingerprint(QByteArrayView content)
{
    return QString::fromLatin1(contentHash(content).toHex());
}

} // namespace twinscope
