#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

struct evp_md_ctx_st;

namespace twinscope {

/// The first 128 bits of the content's SHA-256.
QByteArray contentHash(QByteArrayView content);

/// `contentHash` as 32 hexadecimal digits, for naming something by its inputs.
QString fingerprint(QByteArrayView content);

/// By OpenSSL, which uses the processor's instructions for it. Qt does not.
class Sha256
{
public:
    Sha256();

    void add(QByteArrayView bytes);
    /// Call it once.
    QByteArray result();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_state;
};

/// The SHA-256 of a list of fields. Each goes in after its length, so that no two lists give the same bytes.
class FieldHash
{
public:
    /// `mark` goes in before the length.
    void add(QByteArrayView field, QByteArrayView mark = {});
    /// As hexadecimal digits. Call it once.
    QString result();

private:
    Sha256 m_hash;
};

} // namespace twinscope
