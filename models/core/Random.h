#pragma once

#include <QStringView>

#include <cstdint>
#include <utility>

namespace twinscope {

/// SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard library's distributions, it gives the
/// same draws on every platform, which is what makes a project's figures portable.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// A stream that depends only on the seed and the key, so that draws for one item do not change when
    /// other items come or go. The key is mixed in as FNV-1a does.
    Random(std::uint64_t seed, QStringView key) : m_state(Random(seed).next())
    {
        for (const QChar c : key)
            m_state = (m_state ^ c.unicode()) * 0x100000001b3;
    }

    std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// A draw from 0 to n - 1. No value is favoured by more than n in 2^32.
    std::uint32_t below(std::uint32_t n) { return static_cast<std::uint32_t>(((next() >> 32) * n) >> 32); }

    /// A draw from [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

    template <class List>
    void shuffle(List& list)
    {
        for (auto n = static_cast<std::uint32_t>(list.size()); n > 1; --n)
            std::swap(list[n - 1], list[below(n)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace twinscope
