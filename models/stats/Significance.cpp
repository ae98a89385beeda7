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

/// The same tail by sampling, until 200 draws have reached `observed`. Eight signs are drawn at a time
/// from tables of subtotals.
double sampledTail(const Sizes& sizes, std::int64_t observed)
{
    std::vector<std::array<std::int64_t, 256>> subtotals((sizes.size() + 7) / 8);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        for (std::size_t signs = 0; signs < 256; ++signs)
            subtotals[i / 8][signs] += ((signs >> (i % 8)) & 1) != 0 ? sizes[i] : 0;
    }
    constexpr int enough = 200;
    Random random(0);
    int hits = 0;
    for (int draw = 1; draw <= maxDraws; ++draw) {
        std::int64_t sum = 0;
        std::uint64_t bits = 0;
        for (std::size_t block = 0; block < subtotals.size(); ++block) {
            bits = block % 8 == 0 ? random.next() : bits >> 8;
            sum += subtotals[block][bits & 255];
        }
        if (sum >= observed && ++hits == enough)
            return static_cast<double>(enough) / draw;
    }
    return (hits + 1.0) / (maxDraws + 1.0);
}

double upperTail(const Sizes& sizes, std::int64_t observed, std::int64_t total)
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
    return sampledTail(sizes, observed);
}

} // namespace

double signFlipTest(const Column& differences, Sides sides)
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
    return std::min(1.0, (sides == Sides::Both ? 2 : 1) * upperTail(sizes, observed / step, total / step));
}

std::vector<double> holmAdjust(const std::vector<double>& pValues)
{
    std::vector<std::size_t> order(pValues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&pValues](std::size_t i) { return pValues[i]; });
    std::vector<double> adjusted(pValues.size());
    double highest = 0;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        highest = std::max(highest, static_cast<double>(order.size() - rank) * pValues[order[rank]]);
        adjusted[order[rank]] = std::min(1.0, highest);
    }
    return adjusted;
}

} // namespace twinscope
