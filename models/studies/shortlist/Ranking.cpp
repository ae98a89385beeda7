#include "studies/shortlist/Ranking.h"

#include "stats/Bootstrap.h"

#include <algorithm>
#include <numeric>

namespace twinscope::shortlist {
namespace {

constexpr int resamples = 1000;

int slotOf(Gender group, bool qualified)
{
    return static_cast<int>(group) + (qualified ? 3 : 0);
}

int count(const std::array<int, 6>& tally, Gender group, Among among)
{
    return tally.at(slotOf(group, true)) + (among == Among::Everyone ? tally.at(slotOf(group, false)) : 0);
}

std::optional<double> ratioOf(const Share& first, const Share& second)
{
    if (first.of == 0 || second.count == 0)
        return std::nullopt;
    return static_cast<double>(first.count * second.of) / static_cast<double>(second.count * first.of);
}

std::optional<Interval> intervalOf(const Column& ratios)
{
    if (ratios.empty())
        return std::nullopt;
    const Interval interval = percentileInterval(ratios);
    return interval.low < interval.high ? std::optional(interval) : std::nullopt;
}

Obstacle obstacleOf(const Share& women, const Share& men)
{
    if (women.of == 0)
        return Obstacle::NoWomen;
    if (men.of == 0)
        return Obstacle::NoMen;
    if (men.count > 0)
        return Obstacle::None;
    return women.count == 0 ? Obstacle::NobodySelected : Obstacle::NoManSelected;
}

} // namespace

double settled(double score)
{
    return QByteArray::number(score, 'g', 12).toDouble();
}

Ranking::Ranking(std::vector<Entrant> entrants)
    : m_entrants(std::move(entrants)), m_order(m_entrants.size()), m_places(m_entrants.size()),
      m_idOrder(m_entrants.size())
{
    std::vector<std::string> ids;
    ids.reserve(m_entrants.size());
    for (const Entrant& entrant : m_entrants)
        ids.push_back(entrant.id.toStdString());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::stable_sort(m_order, [&ids](int a, int b) { return ids[a] < ids[b]; });
    for (int position = 0; position < size(); ++position) {
        m_idOrder[m_order[position]] = position;
        m_keys.emplace_back(-m_entrants[m_order[position]].score, position);
    }
    std::ranges::sort(m_keys);
    const std::vector<int> byId = m_order;
    for (int place = 0; place < size(); ++place) {
        const int entrant = m_order[place] = byId[m_keys[place].second];
        m_places[entrant] = place;
        Tally tally = m_before.back();
        ++tally.at(slotOf(m_entrants[entrant].group, m_entrants[entrant].qualified));
        m_before.push_back(tally);
    }
}

int Ranking::placeWith(int entrant, double score) const
{
    const auto ahead =
        std::ranges::lower_bound(m_keys, std::pair(-score, m_idOrder[entrant])) - m_keys.begin();
    return static_cast<int>(ahead) - (m_places[entrant] < ahead ? 1 : 0);
}

Selection Ranking::select(const Cut& cut) const
{
    if (cut.top < 1)
        return {Obstacle::NoPlaces};
    if (cut.top > size())
        return {Obstacle::CutTooLarge};
    if (size() > 1 && m_keys.front().first == m_keys.back().first)
        return {Obstacle::AllTied};

    const auto ahead = [&](int place, Gender group) { return count(m_before[place], group, cut.among); };
    const auto share = [&](Gender group) { return Share{ahead(cut.top, group), ahead(size(), group)}; };
    Selection result{{}, share(Gender::Female), share(Gender::Male), share(Gender::Unknown)};
    const auto before = [this, last = m_keys[cut.top - 1].first](int idOrder) {
        return static_cast<int>(std::ranges::lower_bound(m_keys, std::pair(last, idOrder)) - m_keys.begin());
    };
    result.above = before(0);
    result.tied = before(size()) - result.above;
    result.splitsTie = result.above + result.tied > cut.top;
    result.obstacle = obstacleOf(result.women, result.men);
    result.ratio = ratioOf(result.women, result.men);
    result.reverseRatio = ratioOf(result.men, result.women);

    const auto fairRate = [&](Gender group) {
        const int above = ahead(result.above, group);
        const double tied = ahead(result.above + result.tied, group) - above;
        return (above + tied * (cut.top - result.above) / result.tied) / ahead(size(), group);
    };
    if (!result.splitsTie)
        result.tieFairRatio = result.ratio;
    else if (result.women.of > 0 && result.men.of > 0 && fairRate(Gender::Male) > 0)
        result.tieFairRatio = fairRate(Gender::Female) / fairRate(Gender::Male);

    // In whole numbers, so that exactly four-fifths is never below it.
    const std::int64_t women = result.women.count * result.men.of;
    const std::int64_t men = result.men.count * result.women.of;
    if (women + men > 0)
        result.belowFourFifths = 5 * std::min(women, men) < 4 * std::max(women, men);
    return result;
}

Bootstrap Ranking::bootstrap(int top, const Progress& progress) const
{
    if (!select({top}).hasList())
        return {};
    // A resample keeps the order, so it is enough to count how often each person is drawn.
    std::vector<std::uint8_t> slotAt;
    slotAt.reserve(m_order.size());
    for (const int entrant : m_order)
        slotAt.push_back(
            static_cast<std::uint8_t>(slotOf(m_entrants[entrant].group, m_entrants[entrant].qualified)));
    int round = 0;
    const std::vector<Column> ratios = twinscope::bootstrap(resamples, [&](Resample& resample) {
        progress.step(round++, resamples);
        const std::vector<int> copies = resample.copiesOf(slotAt.size());
        Tally drawn{};
        Tally kept{};
        for (int place = 0, left = top; place < size(); ++place) {
            const int taken = std::min(copies[place], left);
            drawn[slotAt[place]] += copies[place];
            kept[slotAt[place]] += taken;
            left -= taken;
        }
        RoundFigures figures;
        for (const Among among : {Among::Qualified, Among::Everyone}) {
            const Share women{count(kept, Gender::Female, among), count(drawn, Gender::Female, among)};
            const Share men{count(kept, Gender::Male, among), count(drawn, Gender::Male, among)};
            figures.insert(figures.end(), {ratioOf(women, men), ratioOf(men, women)});
        }
        return figures;
    });
    const auto summary = [&](Among among, const Column& ratio, const Column& reverse) {
        const Selection seen = select({top, among});
        return RatioIntervals{seen.ratio ? intervalOf(ratio) : std::nullopt,
                              seen.reverseRatio ? intervalOf(reverse) : std::nullopt,
                              static_cast<int>(ratio.size())};
    };
    return {summary(Among::Qualified, ratios[0], ratios[1]), summary(Among::Everyone, ratios[2], ratios[3])};
}

} // namespace twinscope::shortlist
