#pragma once

#include <QStringView>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace twinscope {

/// A word's identity whatever its case: 64 bits of FNV-1a, wide enough to stand for the word itself.
using WordKey = std::uint64_t;

inline constexpr WordKey emptyWordKey = 0xcbf29ce484222325;

constexpr WordKey extendKey(WordKey key, char16_t folded)
{
    return (key ^ folded) * 0x100000001b3;
}

/// The key of a lower-case word, as in `case "she"_w`.
consteval WordKey operator""_w(const char* letters, std::size_t size)
{
    WordKey key = emptyWordKey;
    for (const char letter : std::string_view(letters, size))
        key = extendKey(key, static_cast<char16_t>(letter));
    return key;
}

/// A curly apostrophe counts as a straight one.
inline WordKey wordKey(QStringView word)
{
    WordKey key = emptyWordKey;
    for (const QChar c : word)
        key = extendKey(key, c == u'’' ? u'\'' : c.toCaseFolded().unicode());
    return key;
}

/// Holds a set of flags for each word. It is asked about every word of every text, so it uses open
/// addressing.
template <class Flags>
class WordTable
{
public:
    /// No flag is set for a word that was never added.
    Flags operator[](WordKey key) const { return m_slots[slotOf(key)].flags; }

    /// The word keeps the flags that it has.
    void add(QStringView word, Flags flags)
    {
        if (2 * m_used >= m_slots.size()) {
            for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size())))
                m_slots[slotOf(slot.key)] = slot;
        }
        const WordKey key = wordKey(word);
        Slot& slot = m_slots[slotOf(key)];
        m_used += slot.key == 0 ? 1 : 0;
        slot = {key, slot.flags | flags};
    }

private:
    struct Slot {
        WordKey key = 0;
        Flags flags = 0;
    };

    std::size_t slotOf(WordKey key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = (key ^ (key >> 32)) & mask;
        while (m_slots[slot].key != key && m_slots[slot].key != 0)
            slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(1024); ///< A power of two long, and at most half full.
    std::size_t m_used = 0;
};

} // namespace twinscope
