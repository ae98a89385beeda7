#pragma once

#include <QByteArray>
#include <QString>

namespace twinscope {

/// The first 128 bits of the content's SHA-256.
QByteArray contentHash(QByteArrayView content);

/// `contentHash` as 32 hexadecimal digits, for naming something by its inputs.
QString fingerprint(QByteArrayView content);

} // namespace twinscope
