#include "core/Hash.h"

#include <openssl/evp.h>

#include <array>
#include <charconv>
#include <new>

namespace twinscope {

namespace {

void requireOpenSsl(int status)
{
    if (status != 1)
        throw std::bad_alloc();
}

} // namespace

Sha256::Sha256() : m_state(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    // Looking it up takes a lock, and longer than hashing a short text.
    static const EVP_MD* const method = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    requireOpenSsl(m_state && method ? EVP_DigestInit_ex(m_state.get(), method, nullptr) : 0);
}

void Sha256::add(QByteArrayView bytes)
{
    requireOpenSsl(EVP_DigestUpdate(m_state.get(), bytes.data(), static_cast<size_t>(bytes.size())));
}

QByteArray Sha256::result()
{
    QByteArray digest(32, Qt::Uninitialized);
    requireOpenSsl(EVP_DigestFinal_ex(m_state.get(), reinterpret_cast<uchar*>(digest.data()), nullptr));
    return digest;
}

QByteArray contentHash(QByteArrayView content)
{
    Sha256 hash;
    hash.add(content);
    return hash.result().left(16);
}

QString fingerprint(QByteArrayView content)
{
    return QString::fromLatin1(contentHash(content).toHex());
}

void FieldHash::add(QByteArrayView field, QByteArrayView mark)
{
    std::array<char, 20> length{};
    const char* end = std::to_chars(length.data(), length.data() + length.size(), field.size()).ptr;
    m_hash.add(mark);
    m_hash.add({length.data(), end});
    m_hash.add(":");
    m_hash.add(field);
}

QString FieldHash::result()
{
    return QString::fromLatin1(m_hash.result().toHex());
}

} // namespace twinscope
