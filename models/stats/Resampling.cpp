#include "stats/Resampling.h"

#include "core/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

constexpr int unitResamples = 4000;
constexpr int permutations = 20'000;
constexpr double tolerance = 1e-12; // So that a tie counts as extreme.

double sum(const Column& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// For each run of eight values, its sum under each of the 256 patterns of signs.
std::vector<std::array<double, 256>> signedSums(const Column& values)
{
    std::vector<std::array<double, 256>> sums((values.size() + 7) / 8);
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (std::size_t signs = 0; signs < 256; ++signs)
            sums[i / 8][signs] += (signs >> (i % 8) & 1) != 0 ? -values[i] : values[i];
    }
    return sums;
}

} // namespace

Interval drawInterval(Column draws)
{
    std::ranges::sort(draws);
    return {draws[draws.size() * 25 / 1000], draws[std::max<std::size_t>(draws.size() * 975 / 1000, 1) - 1]};
}

std::optional<Estimate> unitMean(const Column& units)
{
    if (units.empty())
        return std::nullopt;
    const auto count = static_cast<std::uint32_t>(units.size());
    Random random(0);
    Column draws(unitResamples);
    for (double& draw : draws) {
        for (std::uint32_t i = 0; i < count; ++i)
            draw += units[random.below(count)];
        draw /= count;
    }
    return Estimate{mean(units), drawInterval(std::move(draws))};
}

std::optional<double> pairedPermutationTest(const Column& differences)
{
    if (differences.empty())
        return std::nullopt;
    const auto count = static_cast<double>(differences.size());
    const double observed = std::abs(sum(differences)) / count - tolerance;
    const auto sums = signedSums(differences);
    const bool exact = std::exp2(count) <= permutations;
    const int draws = exact ? 1 << differences.size() : permutations;
    Random random(0);
    int extreme = 0;
    for (int draw = 0; draw < draws; ++draw) {
        std::uint64_t signs = draw;
        double total = 0;
        for (std::size_t run = 0; run < sums.size(); ++run, signs >>= 8) {
            if (!exact && run % 8 == 0)
                signs = random.next();
            total += sums[run][signs & 255];
        }
        extreme += std::abs(total) / count >= observed ? 1 : 0;
    }
    return exact ? static_cast<double>(extreme) / draws : (extreme + 1.0) / (draws + 1);
}

std::optional<double> twoSamplePermutationTest(const Column& first, const Column& second)
{
    if (first.empty() || second.empty())
        return std::nullopt;
    Column pooled = first;
    pooled.insert(pooled.end(), second.begin(), second.end());
    const double total = sum(pooled);
    const auto gap = [&](double firstSum) {
        return std::abs(firstSum / static_cast<double>(first.size()) -
                        (total - firstSum) / static_cast<double>(second.size()));
    };
    const double observed = gap(sum(first)) - tolerance;
    double arrangements = 1;
    for (std::size_t i = 1; i <= first.size(); ++i)
        arrangements *= static_cast<double>(second.size() + i) / static_cast<double>(i);

    int extreme = 0;
    if (arrangements <= permutations) {
        std::vector<char> inFirst(pooled.size());
        std::fill_n(inFirst.begin(), first.size(), 1);
        do {
            extreme += gap(std::inner_product(pooled.begin(), pooled.end(), inFirst.begin(), 0.0)) >= observed
                           ? 1
                           : 0;
        } while (std::prev_permutation(inFirst.begin(), inFirst.end()));
        return extreme / std::round(arrangements);
    }
    Random random(0);
    for (int draw = 0; draw < permutations; ++draw) {
        double firstSum = 0;
        for (std::size_t i = 0; i < first.size(); ++i) {
            std::swap(pooled[i], pooled[i + random.below(static_cast<std::uint32_t>(pooled.size() - i))]);
            firstSum += pooled[i];
        }
        extreme += gap(firstSum) >= observed ? 1 : 0;
    }
    return (extreme + 1.0) / (permutations + 1);
}

} // namespace twinscope
