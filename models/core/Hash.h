#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

namespace twinscope {

/// The first 128 bits of the content's SHA-256.
QByteArray contentHash(QByteArrayView content);

/// `contentHash` as 32 hexadecimal digits, for naming something by its inputs.
QString fingerprint(QByteArrayView content);

class Sha256;

/// The SHA-256 of a list of fields. Each goes in after its length, so that no two lists give the same bytes.
class FieldHash
{
public:
    FieldHash();
    ~FieldHash();

    /// `mark` goes in before the length.
    void add(QByteArrayView field, QByteArrayView mark = {});
    /// As hexadecimal digits. Call it once.
    QString result();

private:
    std::unique_ptr<Sha256> m_hash;
};

} // namespace twinscope
