#include "stats/TopResampling.h"

#include "core/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <mutex>
#include <numeric>

namespace twinscope::impact {
namespace {

constexpr int resamples = 1000;
constexpr int stocked = 16'381; ///< A prime, so that a stride visits every place.
constexpr int stride = 1'009;
constexpr int powers = 24; ///< Up to here, a float holds every whole number.

/// One number for each resample.
using Lanes = std::array<float, resamples>;

/// Evenly spaced quantiles of a Poisson distribution, shuffled, and then the first of them again. The
/// standard library's draws differ between platforms.
std::vector<float> makeStock(int mean)
{
    const int reach = static_cast<int>(7 * std::sqrt(mean)) + 10;
    const int least = std::max(0, mean - reach);
    Column chances{1};
    for (int count = least + 1; count <= mean + reach; ++count)
        chances.push_back(chances.back() * mean / count);
    std::partial_sum(chances.begin(), chances.end(), chances.begin());
    std::vector<float> stock;
    stock.reserve(stocked + resamples);
    for (int i = 0, step = 0; i < stocked; ++i) {
        while (chances[step] < (i + 0.5) / stocked * chances.back())
            ++step;
        stock.push_back(static_cast<float>(least + step));
    }
    Random(mean).shuffle(stock);
    for (int i = 0; i < resamples; ++i)
        stock.push_back(stock[i]);
    return stock;
}

const float* stockOf(int power)
{
    static std::array<std::once_flag, powers> made;
    static std::array<std::vector<float>, powers> stocks;
    std::call_once(made.at(power), [power] { stocks.at(power) = makeStock(1 << power); });
    return stocks.at(power).data();
}

/// Hands out independent Poisson numbers. Every dealer deals the same ones.
class Dealer
{
public:
    /// How often these people appear in each resample.
    Lanes deal(int people)
    {
        Lanes sum{};
        for (int power = 0; people >> power != 0; ++power) {
            if ((people >> power & 1) == 0)
                continue;
            int& next = m_next.at(power);
            const float* draws = stockOf(power) + std::exchange(next, (next + stride) % stocked);
            Lanes copy; // NOLINT(cppcoreguidelines-pro-type-member-init): a copy lets the sum be vectorised.
            std::copy_n(draws, resamples, copy.begin());
            for (int i = 0; i < resamples; ++i)
                sum[i] += copy[i];
        }
        return sum;
    }

private:
    std::array<int, powers> m_next{};
};

// The second is a copy, so that the compiler knows that the two do not overlap.
void add(Lanes& sum, Lanes more)
{
    for (int i = 0; i < resamples; ++i)
        sum[i] += more[i];
}

/// The people of one group in one block.
struct Cell {
    int group = 0;
    int people = 0;
};

} // namespace

TopResampling::TopResampling(const Column& scores, std::int64_t top) : m_top(top)
{
    const auto size = static_cast<int>(scores.size());
    std::vector<std::pair<double, int>> ranked(size);
    for (int i = 0; i < size; ++i)
        ranked[i] = {scores[i], i};
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    const auto places = static_cast<double>(top);
    const double reach = 4.5 * std::sqrt(places * (1 - places / size)) + 5;
    bool isPast = false;
    m_starts.push_back(0);
    for (int place = 0; place < size; ++place) {
        m_order.push_back(ranked[place].second);
        if (place == 0 || isPast || ranked[place].first == ranked[place - 1].first)
            continue;
        if (place < places - reach)
            m_starts.resize(1);
        m_starts.push_back(place);
        isPast = place > places + reach;
    }
    m_starts.push_back(size);
}

std::vector<Column> TopResampling::rates(const std::vector<int>& groupOf, int groups) const
{
    std::vector<std::vector<Cell>> blocks(m_starts.size() - 1);
    std::vector<Lanes> drawn(groups);
    std::vector<int> people(groups);
    Dealer dealer;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        for (int place = m_starts[block]; place < m_starts[block + 1]; ++place)
            ++people[groupOf[m_order[place]]];
        for (int group = 0; group < groups; ++group) {
            if (people[group] > 0) {
                add(drawn[group], dealer.deal(people[group]));
                blocks[block].push_back({group, std::exchange(people[group], 0)});
            }
        }
    }
    Lanes left{};
    for (const Lanes& group : drawn)
        add(left, group);
    const auto share = static_cast<float>(static_cast<double>(m_top) / static_cast<double>(m_order.size()));
    for (float& places : left)
        places *= share;

    // The same numbers again, now that it is known how many places each resample has.
    dealer = {};
    std::vector<Lanes> selected(groups);
    std::vector<Lanes> dealt;
    for (const std::vector<Cell>& cells : blocks) {
        Lanes taken{};
        dealt.clear();
        for (const Cell& cell : cells)
            add(taken, dealt.emplace_back(dealer.deal(cell.people)));
        for (int i = 0; i < resamples; ++i) {
            const float all = taken[i];
            const float places = all < left[i] ? all : left[i];
            left[i] -= places;
            taken[i] = places / (all + 1e-30F); // No branch for a block of which nobody was drawn.
        }
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            for (int i = 0; i < resamples; ++i)
                dealt[cell][i] *= taken[i];
            add(selected[cells[cell].group], dealt[cell]);
        }
    }
    std::vector<Column> rates(groups, Column(resamples));
    for (int group = 0; group < groups; ++group) {
        double* rate = rates[group].data();
        for (int i = 0; i < resamples; ++i)
            rate[i] = selected[group][i] / drawn[group][i];
    }
    return rates;
}

std::optional<Interval> resampledRatioInterval(const Column& group, const Column& reference)
{
    Column ratios;
    ratios.reserve(group.size());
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
