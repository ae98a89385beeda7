#pragma once

#include <QByteArray>
#include <QCryptographicHash>
#include <QString>

namespace twinscope {

/// The first 128 bits of the content's SHA-256.
QByteArray contentHash(QByteArrayView content);

/// `contentHash` as 32 hexadecimal digits, for naming something by its inputs.
QString fingerprint(QByteArrayView content);

/// The SHA-256 of a list of fields. Each goes in after its length, so that no two lists give the same bytes.
class FieldHash
{
public:
    /// `mark` goes in before the length.
    void add(QByteArrayView field, QByteArrayView mark = {});
    /// As hexadecimal digits. Call it once.
    QString result();

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    QByteArray m_waiting;
};

} // namespace twinscope
