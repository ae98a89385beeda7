#include "stats/Intervals.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

constexpr int resamples = 1000;

/// The state that MT19937's array initialiser (Matsumoto and Nishimura, 2002) makes from the key {0},
/// offered as a seed sequence.
struct ZeroKeySeed {
    using result_type = std::uint32_t;

    template <class Iterator>
    void generate(Iterator first, Iterator /*last*/) const
    {
        constexpr std::uint32_t n = 624;
        std::array<std::uint32_t, n> state{19650218U};
        const auto spread = [&state](std::uint32_t i) { return state[i - 1] ^ (state[i - 1] >> 30); };
        for (std::uint32_t i = 1; i < n; ++i)
            state[i] = 1812433253U * spread(i) + i;
        std::uint32_t i = 1;
        for (std::uint32_t round = 0; round < 2 * n - 1; ++round) {
            state[i] =
                round < n ? state[i] ^ (spread(i) * 1664525U) : (state[i] ^ (spread(i) * 1566083941U)) - i;
            if (++i == n) {
                state[0] = state[n - 1];
                i = 1;
            }
        }
        state[0] = 0x80000000U;
        std::copy(state.begin(), state.end(), first);
    }
};

} // namespace

std::optional<Estimate> Share::estimate() const
{
    if (of == 0)
        return std::nullopt;
    const double rate = static_cast<double>(count) / static_cast<double>(of);
    return Estimate{rate, wilsonInterval(rate, static_cast<double>(of))};
}

Interval wilsonInterval(double rate, double n)
{
    constexpr double z = 1.959964;
    const double scale = 1 + z * z / n;
    const double centre = (rate + z * z / (2 * n)) / scale;
    const double half = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
    return {rate <= 0 ? 0 : centre - half, rate >= 1 ? 1 : centre + half};
}

std::optional<Estimate> difference(const Share& first, const Share& second)
{
    const auto a = first.estimate();
    const auto b = second.estimate();
    if (!a || !b)
        return std::nullopt;
    const auto length = [](double x, double y) { return std::sqrt(x * x + y * y); };
    const double value = a->value - b->value;
    return Estimate{value,
                    {value - length(a->value - a->interval.low, b->interval.high - b->value),
                     value + length(a->interval.high - a->value, b->value - b->interval.low)}};
}

PythonRandom::PythonRandom()
{
    ZeroKeySeed seed;
    m_engine.seed(seed);
}

std::uint32_t PythonRandom::below(std::uint32_t n)
{
    const int unusedBits = std::countl_zero(n);
    for (;;) {
        const auto draw = static_cast<std::uint32_t>(m_engine()) >> unusedBits;
        if (draw < n)
            return draw;
    }
}

double mean(const Column& column)
{
    return std::accumulate(column.begin(), column.end(), 0.0) / static_cast<double>(column.size());
}

std::vector<Column> resampledMeans(const std::vector<const Column*>& columns)
{
    const auto n = static_cast<std::uint32_t>(columns.front()->size());
    std::vector<Column> means(columns.size());
    std::vector<std::uint32_t> draws(n);
    ZeroKeySeed seed;
    std::mt19937 engine(seed);
    const int unusedBits = std::countl_zero(n);
    for (int round = 0; round < resamples; ++round) {
        // As PythonRandom::below, but with no branch: up to half of the draws are rejected, unpredictably.
        for (std::uint32_t kept = 0; kept < n;) {
            draws[kept] = static_cast<std::uint32_t>(engine()) >> unusedBits;
            kept += static_cast<std::uint32_t>(draws[kept] < n);
        }
        for (std::size_t c = 0; c < columns.size(); ++c) {
            const Column& column = *columns[c];
            double sum = 0;
            for (const std::uint32_t draw : draws)
                sum += column[draw];
            means[c].push_back(sum / n);
        }
    }
    return means;
}

Interval percentileInterval(Column values)
{
    std::ranges::sort(values);
    return {values[values.size() * 25 / 1000], values[values.size() * 975 / 1000]};
}

std::vector<std::optional<Estimate>> bootstrapMeans(const std::vector<const Column*>& columns)
{
    std::vector<std::optional<Estimate>> estimates(columns.size());
    if (columns.front()->empty())
        return estimates;
    std::vector<Column> means = resampledMeans(columns);
    for (std::size_t c = 0; c < columns.size(); ++c)
        estimates[c] = Estimate{mean(*columns[c]), percentileInterval(std::move(means[c]))};
    return estimates;
}

} // namespace twinscope
