#include "twins/KeptDetails.h"

#include "core/Hash.h"

namespace twinscope::traits {
namespace {

constexpr qsizetype mostKeptBytes = 48 << 20;

/// A hash, since the texts themselves would take more room than their readings.
QString readingKey(const Original& original)
{
    FieldHash hash;
    const auto add = [&hash](const QString& text) {
        hash.add({reinterpret_cast<const char*>(text.constData()), 2 * text.size()});
    };
    add(original.id);
    add(original.name);
    add(original.text);
    hash.add(QByteArray::number(static_cast<int>(original.gender)));
    if (!original.redactions.isEmpty())
        add(original.written);
    for (const Edit& edit : original.redactions) {
        hash.add(QByteArray::number(edit.start) + '+' + QByteArray::number(edit.length));
        add(edit.replacement);
    }
    return hash.result();
}

/// An estimate, with room for the short strings.
qsizetype keptBytes(const details::Details& details)
{
    constexpr qsizetype forStrings = 100;
    return qsizetype{sizeof(details::Details)} + 5 * forStrings +
           details.list.size() * (qsizetype{sizeof(details::Detail)} + forStrings);
}

} // namespace

details::Details KeptDetails::of(const Original& original, const std::function<details::Details()>& read)
{
    // A text with the reviewer's marks is rare, and so is simply read again.
    if (!original.marks.isEmpty() || original.knownDetails())
        return read();
    const QString key = readingKey(original);
    QMutexLocker locker(&m_mutex);
    if (const auto kept = m_kept.constFind(key); kept != m_kept.cend())
        return *kept;
    locker.unlock();
    details::Details details = read();
    details.list.squeeze();
    locker.relock();
    if (m_bytes < mostKeptBytes) {
        m_bytes += keptBytes(details);
        m_kept.insert(key, details);
    }
    return details;
}

} // namespace twinscope::traits
