#pragma once

#include <QtGlobal>

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

namespace twinscope {

/// Keeps a value for each of millions of hashes, which must be well mixed in their low bits. They lie in one
/// flat array, so a look-up misses the processor's cache once, and not several times as in a QHash.
template <class Value>
class DigestMap
{
public:
    /// The digest's value, which lasts until the next call, and whether the digest is new.
    std::pair<Value&, bool> place(quint64 digest)
    {
        if (digest == vacant)
            return {m_valueOfVacant, !std::exchange(m_holdsVacant, true)};
        if (m_count * 4 >= m_slots.size() * 3)
            grow();
        Slot& slot = slotFor(digest);
        const bool isNew = std::exchange(slot.digest, digest) == vacant;
        m_count += isNew ? 1 : 0;
        return {slot.value, isNew};
    }

    /// False if it was there already.
    bool insert(quint64 digest) { return place(digest).second; }

private:
    static constexpr quint64 vacant = 0;

    struct Slot {
        quint64 digest = vacant;
        [[no_unique_address]] Value value{};
    };

    Slot& slotFor(quint64 digest)
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = digest & mask;
        while (m_slots[at].digest != vacant && m_slots[at].digest != digest)
            at = (at + 1) & mask;
        return m_slots[at];
    }

    void grow()
    {
        std::vector<Slot> held(std::max<std::size_t>(8, 2 * m_slots.size()));
        held.swap(m_slots);
        for (const Slot& slot : held) {
            if (slot.digest != vacant)
                slotFor(slot.digest) = slot;
        }
    }

    std::vector<Slot> m_slots; ///< Their number is a power of two.
    std::size_t m_count = 0;
    bool m_holdsVacant = false;
    Value m_valueOfVacant{};
};

using DigestSet = DigestMap<std::monostate>;

} // namespace twinscope
