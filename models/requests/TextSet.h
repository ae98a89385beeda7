#pragma once

#include <QtGlobal>

#include <bitset>
#include <unordered_map>

namespace twinscope {

/// A set of texts' rows. Those of one prompt mostly lie close together, so it keeps a bit for each in blocks.
class TextSet
{
public:
    /// False if it was there already.
    bool insert(qint64 text)
    {
        auto bit = m_blocks[text / blockSize][text % blockSize];
        const bool isNew = !bit;
        bit = true;
        return isNew;
    }

    bool contains(qint64 text) const
    {
        const auto block = m_blocks.find(text / blockSize);
        return block != m_blocks.end() && block->second[text % blockSize];
    }

private:
    static constexpr std::uint64_t blockSize = 1024;
    std::unordered_map<std::uint64_t, std::bitset<blockSize>> m_blocks;
};

} // namespace twinscope
