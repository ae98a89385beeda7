#include "studies/shortlist/Ranking.h"

#include "stats/Bootstrap.h"
#include "stats/RateGap.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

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

/// People by slot, as a cut divides them.
struct Division {
    std::array<int, 6> above{}; ///< Ahead of the last place's tie.
    std::array<int, 6> throughTie{};
    std::array<int, 6> listed{}; ///< Where ids break the tie.
    std::array<int, 6> all{};

    static int total(const std::array<int, 6>& tally)
    {
        return std::accumulate(tally.begin(), tally.end(), 0);
    }

    impact::Rate byId(Gender group, Among among) const
    {
        return {count(listed, group, among), count(all, group, among)};
    }

    impact::Rate tieFair(Gender group, Among among) const
    {
        const std::int64_t tied = total(throughTie) - total(above);
        const std::int64_t places = total(listed) - total(above);
        const std::int64_t ahead = count(above, group, among);
        if (places == tied)
            return byId(group, among);
        return {ahead * tied + (count(throughTie, group, among) - ahead) * places, count(all, group, among),
                tied};
    }

    Ratios ratios(impact::Rate (Division::*rate)(Gender, Among) const, Among among) const
    {
        const impact::Rate women = (this->*rate)(Gender::Female, among);
        const impact::Rate men = (this->*rate)(Gender::Male, among);
        if (women.applicants == 0 || men.applicants == 0 || women.parts + men.parts == 0)
            return {};
        return {impactRatio(women, men), impactRatio(men, women),
                isBelow(women, men, impact::fourFifths) || isBelow(men, women, impact::fourFifths)};
    }
};

std::optional<Estimate> rateOf(double selected, const GroupRate& group)
{
    if (group.of == 0)
        return std::nullopt;
    const double rate = selected / static_cast<double>(group.of);
    return Estimate{rate, wilsonInterval(rate, group.units)};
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

std::optional<Estimate> GroupRate::rateById() const
{
    return rateOf(static_cast<double>(count), *this);
}

std::optional<Estimate> GroupRate::tieFairRate() const
{
    return rateOf(fairCount, *this);
}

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
    findRepeats();
}

void Ranking::findRepeats()
{
    std::unordered_map<qint64, int> numbers;
    std::vector<Tally> people;
    for (const int index : m_order) {
        const Entrant& entrant = m_entrants[index];
        const int number = entrant.text == 0
                               ? m_distinctTexts
                               : numbers.try_emplace(entrant.text, m_distinctTexts).first->second;
        if (number == m_distinctTexts)
            people.resize(++m_distinctTexts);
        m_textAt.push_back(number);
        for (const Among among : {Among::Qualified, Among::Everyone}) {
            if (Cut{0, among}.includes(entrant))
                m_squares.at(static_cast<int>(among)).at(static_cast<int>(entrant.group)) +=
                    2 * count(people[number], entrant.group, among) + 1;
        }
        ++people[number].at(slotOf(entrant.group, entrant.qualified));
    }
}

std::pair<int, int> Ranking::tieAt(int place) const
{
    const auto tied =
        std::ranges::equal_range(m_keys, m_keys[place].first, {}, &std::pair<double, int>::first);
    return {static_cast<int>(tied.begin() - m_keys.begin()), static_cast<int>(tied.end() - m_keys.begin())};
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

    const auto [first, end] = tieAt(cut.top - 1);
    const Division division{m_before[first], m_before[end], m_before[cut.top], m_before.back()};
    const auto rate = [&](Gender group) {
        const impact::Rate byId = division.byId(group, cut.among);
        const auto people = static_cast<double>(byId.applicants);
        const double squares = m_squares.at(static_cast<int>(cut.among)).at(static_cast<int>(group));
        // Kish's effective size, as if people with one text had one fate.
        return GroupRate{{byId.parts, byId.applicants},
                         division.tieFair(group, cut.among).selected(),
                         squares > 0 ? people * people / squares : 0};
    };
    Selection result{{},
                     rate(Gender::Female),
                     rate(Gender::Male),
                     rate(Gender::Unknown),
                     division.ratios(&Division::tieFair, cut.among),
                     division.ratios(&Division::byId, cut.among),
                     first,
                     end - first,
                     end > cut.top};
    result.obstacle = obstacleOf(result.women, result.men);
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
    const auto divide = [&](const std::vector<int>& copies) {
        const auto copiesAt = [&](int place) { return copies[m_textAt[place]]; };
        double drawn = size();
        if (m_distinctTexts < size())
            drawn = std::accumulate(m_textAt.begin(), m_textAt.end(), 0.0,
                                    [&copies](double sum, int text) { return sum + copies[text]; });
        int left = std::max(1, static_cast<int>(std::lround(drawn * top / size())));
        int last = 0;
        for (; copiesAt(last) < left; ++last)
            left -= copiesAt(last);
        const auto [first, end] = tieAt(last);
        Tally tally{};
        int place = 0;
        const auto upTo = [&](int stop) {
            for (; place < stop; ++place)
                tally[slotAt[place]] += copiesAt(place);
            return tally;
        };
        Division division{.above = upTo(first)};
        division.listed = upTo(last);
        division.listed[slotAt[last]] += left;
        division.throughTie = upTo(end);
        division.all = upTo(size());
        return division;
    };
    int round = 0;
    const std::vector<Column> columns = twinscope::bootstrap(resamples, [&](Resample& resample) {
        progress.step(round++, resamples);
        const Division division = divide(resample.copiesOf(m_distinctTexts));
        RoundFigures figures;
        for (const Among among : {Among::Qualified, Among::Everyone}) {
            for (const auto rate : {&Division::tieFair, &Division::byId}) {
                const Ratios ratios = division.ratios(rate, among);
                figures.insert(figures.end(), {ratios.ratio, ratios.reverseRatio});
            }
        }
        return figures;
    });
    const auto intervals = [&columns](const Ratios& seen, int column) {
        return RatioIntervals{seen.ratio ? intervalOf(columns[column]) : std::nullopt,
                              seen.reverseRatio ? intervalOf(columns[column + 1]) : std::nullopt,
                              static_cast<int>(columns[column].size())};
    };
    const auto part = [&](Among among, int column) {
        const Selection seen = select({top, among});
        return Bootstrap::Part{intervals(seen.tieFair, column), intervals(seen.byId, column + 2)};
    };
    return {part(Among::Qualified, 0), part(Among::Everyone, 4)};
}

} // namespace twinscope::shortlist
