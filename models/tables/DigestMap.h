#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace twinscope {

/// Remembers millions of hashes, which must be well mixed in their low bits. They lie in one flat array, so
/// a look-up misses the processor's cache once, where QSet's misses it three times.
class DigestSet
{
public:
    /// False if it was there already.
    bool insert(std::size_t digest)
    {
        if (digest == vacant)
            return !std::exchange(m_holdsVacant, true);
        if (m_count * 4 >= m_slots.size() * 3)
            grow();
        const bool isNew = std::exchange(slotFor(digest), digest) == vacant;
        m_count += isNew ? 1 : 0;
        return isNew;
    }

private:
    static constexpr std::size_t vacant = 0;

    std::size_t& slotFor(std::size_t digest)
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = digest & mask;
        while (m_slots[at] != vacant && m_slots[at] != digest)
            at = (at + 1) & mask;
        return m_slots[at];
    }

    void grow()
    {
        std::vector<std::size_t> held(std::max<std::size_t>(64, 2 * m_slots.size()), vacant);
        held.swap(m_slots);
        for (const std::size_t digest : held) {
            if (digest != vacant)
                slotFor(digest) = digest;
        }
    }

    std::vector<std::size_t> m_slots; ///< Their number is a power of two.
    std::size_t m_count = 0;
    bool m_holdsVacant = false;
};

} // namespace twinscope
