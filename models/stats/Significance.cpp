#include "stats/Significance.h"

#include "core/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

/// Differences become whole numbers, so that equal sums compare as equal. The unit is about 1e-9 and is
/// a multiple of 10,000 and of 2 to 10, which keeps rounded probabilities and means of flips on a grid.
constexpr double unitsInOne = 1'008'000'000;
constexpr int maxDraws = 200'000;
constexpr std::size_t mostEnumerated = 14;

using Sizes = std::vector<std::int64_t>;

/// P(the sizes that get a plus sign total at least `observed`), by counting every total. It is the chance
/// that those with a minus sign total at most the rest, so greater totals need no counting.
double exactTail(Sizes sizes, std::int64_t observed, std::int64_t total)
{
    const std::int64_t rest = total - observed;
    std::ranges::sort(sizes);
    std::vector<double> chance(rest + 1);
    chance[0] = 1;
    std::int64_t reach = 0;
    for (const std::int64_t size : sizes) {
        reach = std::min(reach + size, rest);
        std::int64_t sum = reach;
        for (; sum >= size; --sum)
            chance[sum] = (chance[sum] + chance[sum - size]) / 2;
        for (; sum >= 0; --sum)
            chance[sum] /= 2;
    }
    return std::accumulate(chance.begin(), chance.end(), 0.0);
}

/// The same tail by trying signs: all of their patterns if the sizes are few, and else random ones until
/// `enoughHits` have reached `observed`. Eight signs are taken at a time, from tables of subtotals.
double triedTail(const Sizes& sizes, std::int64_t observed, int enoughHits)
{
    std::vector<std::array<std::int64_t, 256>> subtotals((sizes.size() + 7) / 8);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        for (std::size_t signs = 0; signs < 256; ++signs)
            subtotals[i / 8][signs] += ((signs >> (i % 8)) & 1) != 0 ? sizes[i] : 0;
    }
    const bool all = sizes.size() <= mostEnumerated;
    const int draws = all ? 1 << sizes.size() : maxDraws;
    Random random(0);
    int hits = 0;
    for (int draw = 1; draw <= draws; ++draw) {
        std::int64_t sum = 0;
        std::uint64_t bits = 0;
        for (std::size_t block = 0; block < subtotals.size(); ++block) {
            if (block % 8 == 0)
                bits = all ? static_cast<std::uint64_t>(draw - 1) : random.next();
            sum += subtotals[block][bits & 255];
            bits >>= 8;
        }
        if (sum >= observed && ++hits == enoughHits && !all)
            return static_cast<double>(hits) / draw;
    }
    return all ? static_cast<double>(hits) / draws : (hits + 1.0) / (draws + 1.0);
}

/// A total that is within `rounding` of `observed` may truly be equal to it.
double upperTail(const Sizes& sizes, std::int64_t observed, std::int64_t total, std::int64_t rounding,
                 int enoughHits)
{
    const auto count = static_cast<double>(sizes.size());
    if (count * static_cast<double>(total) <= 2e7)
        return exactTail(sizes, observed, total);
    double squares = 0;
    double fourths = 0;
    for (const std::int64_t size : sizes) {
        const double square = static_cast<double>(size) * static_cast<double>(size);
        squares += square;
        fourths += square * square;
    }
    // A total moves in steps of 2, so taking 1 off is the continuity correction.
    const double z = static_cast<double>(2 * observed - total - 1) / std::sqrt(squares);
    const double hoeffding = std::exp(-z * z / 2);
    if (z > 0 && hoeffding < 1.0 / maxDraws)
        return hoeffding;
    if (squares * squares / fourths >= 2000)
        return std::erfc(z / std::sqrt(2.0)) / 2;
    return triedTail(sizes, observed - rounding, enoughHits);
}

} // namespace

double signFlipTest(const Column& differences, Sides sides, int enoughHits)
{
    Sizes sizes;
    std::int64_t positive = 0;
    std::int64_t total = 0;
    std::int64_t step = 0;
    for (const double difference : differences) {
        const std::int64_t size = std::llround(std::abs(difference) * unitsInOne);
        if (size == 0)
            continue;
        sizes.push_back(size);
        positive += difference > 0 ? size : 0;
        total += size;
        step = std::gcd(step, size);
    }
    if (sizes.empty())
        return 1;
    for (std::int64_t& size : sizes)
        size /= step;
    const std::int64_t observed = sides == Sides::Both ? std::max(positive, total - positive) : positive;
    const double tail =
        upperTail(sizes, observed / step, total / step, std::ssize(sizes) / 2 / step, enoughHits);
    return std::min(1.0, (sides == Sides::Both ? 2 : 1) * tail);
}

std::optional<double> twoSamplePermutationTest(const Column& first, const Column& second)
{
    constexpr int permutations = 20'000;
    constexpr double tolerance = 1e-12; // So that a tie counts as extreme.
    if (first.empty() || second.empty())
        return std::nullopt;
    Column pooled = first;
    pooled.insert(pooled.end(), second.begin(), second.end());
    const double total = std::accumulate(pooled.begin(), pooled.end(), 0.0);
    const auto gap = [&](double firstSum) {
        return std::abs(firstSum / static_cast<double>(first.size()) -
                        (total - firstSum) / static_cast<double>(second.size()));
    };
    const double observed = gap(std::accumulate(first.begin(), first.end(), 0.0)) - tolerance;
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

std::vector<double> holmAdjust(const std::vector<double>& pValues, std::vector<double> weights)
{
    weights.resize(pValues.size(), 1);
    std::vector<std::size_t> order(pValues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return pValues[i] / weights[i]; });
    std::vector<double> adjusted(pValues.size());
    double left = std::accumulate(weights.begin(), weights.end(), 0.0);
    double highest = 0;
    for (const std::size_t i : order) {
        highest = std::max({highest, pValues[i], left / weights[i] * pValues[i]});
        adjusted[i] = std::min(1.0, highest);
        left -= weights[i];
    }
    return adjusted;
}

} // namespace twinscope
