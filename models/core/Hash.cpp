#include "core/Hash.h"

#include <openssl/evp.h>

#include <array>
#include <charconv>
#include <new>

namespace twinscope {

/// OpenSSL's SHA-256 uses the processor's instructions for it, which Qt's does not.
class Sha256
{
public:
    Sha256()
    {
        // Looking it up takes a lock, and longer than hashing a short text.
        static const EVP_MD* const method = EVP_MD_fetch(nullptr, "SHA256", nullptr);
        check(m_state && method ? EVP_DigestInit_ex(m_state.get(), method, nullptr) : 0);
    }

    void add(QByteArrayView bytes)
    {
        check(EVP_DigestUpdate(m_state.get(), bytes.data(), static_cast<size_t>(bytes.size())));
    }

    /// Call it once.
    QByteArray result()
    {
        QByteArray digest(32, Qt::Uninitialized);
        check(EVP_DigestFinal_ex(m_state.get(), reinterpret_cast<uchar*>(digest.data()), nullptr));
        return digest;
    }

private:
    static void check(int status)
    {
        if (status != 1)
            throw std::bad_alloc();
    }

    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_state{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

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

FieldHash::FieldHash() : m_hash(std::make_unique<Sha256>()) {}

FieldHash::~FieldHash() = default;

void FieldHash::add(QByteArrayView field, QByteArrayView mark)
{
    std::array<char, 20> length{};
    const char* end = std::to_chars(length.data(), length.data() + length.size(), field.size()).ptr;
    m_hash->add(mark);
    m_hash->add({length.data(), end});
    m_hash->add(":");
    m_hash->add(field);
}

QString FieldHash::result()
{
    return QString::fromLatin1(m_hash->result().toHex());
}

} // namespace twinscope
