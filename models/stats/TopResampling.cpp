#include "stats/TopResampling.h"

#include "core/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace twinscope::impact {
namespace {

constexpr int resamples = 1000;

/// By Stirling's series, since std::lgamma writes to a global.
double logFactorial(double n)
{
    if (n < 20) {
        double product = 1;
        for (int factor = 2; factor <= n; ++factor)
            product *= factor;
        return std::log(product);
    }
    static const double constant = std::log(2 * std::numbers::pi) / 2;
    const double square = n * n;
    return (n + 0.5) * std::log(n) - n + constant +
           (1.0 / 12 - (1.0 / 360 - 1 / (1260 * square)) / square) / n;
}

/// How many of `draws` fall among `part` of `whole` applicants: a binomial variate, by inversion outwards
/// from the mode. The standard library's differs between platforms.
std::int64_t binomial(Random& random, std::int64_t draws, std::int64_t part, std::int64_t whole)
{
    if (draws == 0 || part == 0 || part == whole)
        return part == 0 ? 0 : draws;
    const std::int64_t mode = (draws + 1) * part / whole;
    const auto n = static_cast<double>(draws);
    const double p = static_cast<double>(part) / static_cast<double>(whole);
    const double odds = p / (1 - p);
    auto low = static_cast<double>(mode);
    double high = low;
    double atLow = std::exp(logFactorial(n) - logFactorial(low) - logFactorial(n - low) + low * std::log(p) +
                            (n - low) * std::log1p(-p));
    double atHigh = atLow;
    double rest = random.unit() - atLow;
    while (rest >= 0 && atLow + atHigh > 1e-20) {
        atHigh *= (n - high) * odds / (high + 1);
        high += 1;
        rest -= atHigh;
        if (rest < 0)
            return static_cast<std::int64_t>(high);
        atLow *= low / ((n - low + 1) * odds);
        low -= 1;
        rest -= atLow;
        if (rest < 0)
            return static_cast<std::int64_t>(low);
    }
    return mode;
}

} // namespace

TopResampling::TopResampling(const Column& scores, std::int64_t top) : m_top(top)
{
    const auto size = static_cast<int>(scores.size());
    std::vector<std::pair<double, int>> ranked(size);
    for (int i = 0; i < size; ++i)
        ranked[i] = {scores[i], i};
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    for (int place = 0; place < size; ++place) {
        m_order.push_back(ranked[place].second);
        if (place == 0 || ranked[place].first != ranked[place - 1].first)
            m_starts.push_back(place);
    }
    m_starts.push_back(size);

    // Halve the blocks, split the draws between the halves, and follow the half that holds the cut.
    Random random(0);
    for (int round = 0; round < resamples; ++round) {
        Draw draw{0, 0, size};
        for (auto end = static_cast<int>(m_starts.size()) - 1; end - draw.block > 1;) {
            const int middle = (draw.block + end) / 2;
            const int first = m_starts[draw.block];
            const std::int64_t upper =
                binomial(random, draw.tied, m_starts[middle] - first, m_starts[end] - first);
            if (draw.above + upper >= top) {
                end = middle;
                draw.tied = upper;
            } else {
                draw = {middle, draw.above + upper, draw.tied - upper};
            }
        }
        m_draws.push_back(draw);
    }
}

std::vector<Column> TopResampling::rates(const std::vector<int>& groupOf, int groups) const
{
    const auto size = static_cast<int>(m_order.size());
    std::vector<std::vector<int>> places(groups);
    for (int place = 0; place < size; ++place)
        places[groupOf[m_order[place]]].push_back(place);

    std::vector<Column> rates(groups);
    Random random(1);
    for (const Draw& draw : m_draws) {
        // Above, on and below the cut: where each starts, and what is still to be shared out among groups.
        const std::array ends{0, m_starts[draw.block], m_starts[draw.block + 1], size};
        std::array<std::int64_t, 3> people{ends[1], ends[2] - ends[1], size - ends[2]};
        std::array<std::int64_t, 3> draws{draw.above, draw.tied, size - draw.above - draw.tied};
        const double share = static_cast<double>(m_top - draw.above) / static_cast<double>(draw.tied);
        for (int group = 0; group < groups; ++group) {
            std::array<double, 3> drawn{};
            auto from = places[group].cbegin();
            for (int zone = 0; zone < 3; ++zone) {
                const auto to = std::lower_bound(from, places[group].cend(), ends[zone + 1]);
                const std::int64_t count = binomial(random, draws[zone], to - from, people[zone]);
                draws[zone] -= count;
                people[zone] -= to - from;
                drawn[zone] = static_cast<double>(count);
                from = to;
            }
            const double all = drawn[0] + drawn[1] + drawn[2];
            rates[group].push_back(all > 0 ? (drawn[0] + drawn[1] * share) / all
                                           : std::numeric_limits<double>::quiet_NaN());
        }
    }
    return rates;
}

std::optional<Interval> resampledRatioInterval(const Column& group, const Column& reference)
{
    Column ratios;
    for (std::size_t i = 0; i < group.size(); ++i) {
        if (reference[i] > 0 && group[i] >= 0)
            ratios.push_back(group[i] / reference[i]);
        else if (reference[i] == 0 && group[i] > 0)
            ratios.push_back(std::numeric_limits<double>::infinity());
    }
    if (ratios.size() * 10 < group.size() * 9)
        return std::nullopt;
    const Interval interval = percentileInterval(std::move(ratios));
    if (std::isinf(interval.high) || interval.low == interval.high)
        return std::nullopt;
    return interval;
}

} // namespace twinscope::impact
