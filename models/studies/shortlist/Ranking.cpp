#include "studies/shortlist/Ranking.h"

#include "stats/Bootstrap.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace twinscope::shortlist {
namespace {

constexpr int resamples = 1000;

/// People by slot.
using Tally = std::vector<int>;

int slotOf(int group, bool qualified)
{
    return 2 * (group - noGroup) + (qualified ? 1 : 0);
}

int count(const Tally& tally, int group, Among among)
{
    return tally.at(slotOf(group, true)) + (among == Among::Everyone ? tally.at(slotOf(group, false)) : 0);
}

Ratios ratiosOf(const impact::Rate& group, const impact::Rate& reference)
{
    if (group.applicants == 0 || reference.applicants == 0 || group.parts + reference.parts == 0)
        return {};
    return {impactRatio(group, reference), impactRatio(reference, group),
            isBelow(group, reference, impact::fourFifths) || isBelow(reference, group, impact::fourFifths)};
}

/// People as a cut divides them.
class Division
{
public:
    /// `above` are ahead of the last place's tie, and `listed` are on the list where ids break it.
    Division(Tally above, Tally listed, Tally throughTie, Tally all)
        : m_above(std::move(above)), m_listed(std::move(listed)), m_throughTie(std::move(throughTie)),
          m_all(std::move(all)), m_tied(total(m_throughTie) - total(m_above)),
          m_places(total(m_listed) - total(m_above))
    {
    }

    impact::Rate byId(int group, Among among) const
    {
        return {count(m_listed, group, among), count(m_all, group, among)};
    }

    impact::Rate tieFair(int group, Among among) const
    {
        if (m_places == m_tied)
            return byId(group, among);
        const std::int64_t ahead = count(m_above, group, among);
        return {ahead * m_tied + (count(m_throughTie, group, among) - ahead) * m_places,
                count(m_all, group, among), m_tied};
    }

    Ratios ratios(impact::Rate (Division::*rate)(int, Among) const, GroupPair pair, Among among) const
    {
        if (pair.group == pair.reference)
            return {};
        return ratiosOf((this->*rate)(pair.group, among), (this->*rate)(pair.reference, among));
    }

private:
    static int total(const Tally& tally) { return std::accumulate(tally.begin(), tally.end(), 0); }

    Tally m_above;
    Tally m_listed;
    Tally m_throughTie;
    Tally m_all;
    std::int64_t m_tied;
    std::int64_t m_places; ///< Those that are left for the tied.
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

Obstacle obstacleOf(const Share& group, const Share& reference)
{
    if (group.of == 0)
        return Obstacle::EmptyGroup;
    if (reference.of == 0)
        return Obstacle::EmptyReference;
    if (reference.count > 0)
        return Obstacle::None;
    return group.count == 0 ? Obstacle::NobodySelected : Obstacle::NoReferenceSelected;
}

} // namespace

std::optional<Estimate> GroupRate::rateById() const
{
    return rateOf(static_cast<double>(count), *this);
}

std::optional<Estimate> GroupRate::tieFairRate() const
{
    return rateOf(fair.selected(), *this);
}

std::optional<GroupPair> Selection::widestGap() const
{
    std::optional<GroupPair> ends;
    for (int group = 0; group < std::ssize(groups); ++group) {
        if (groups[group].of == 0)
            continue;
        GroupPair& found = ends ? *ends : ends.emplace(GroupPair{group, group});
        if (isBelow(groups[group].fair, groups[found.group].fair))
            found.group = group;
        if (isBelow(groups[found.reference].fair, groups[group].fair))
            found.reference = group;
    }
    return ends && ends->group != ends->reference ? ends : std::nullopt;
}

int Selection::clearestGap() const
{
    const auto clarity = [this](int group) {
        const std::optional<bool> below = groups[group].tieFair.belowFourFifths;
        return std::pair(below,
                         below ? std::abs(zScore(groups[group].fair, reference().fair).value_or(0)) : 0);
    };
    int clearest = pair.reference == 0 ? 1 : 0;
    for (int group = clearest + 1; group < std::ssize(groups); ++group) {
        if (clarity(group) > clarity(clearest))
            clearest = group;
    }
    return clearest;
}

Bootstrap::Part Bootstrap::of(const Cut& cut) const
{
    const std::vector<Part>& groups = parts.at(static_cast<int>(cut.among));
    return groups.empty() ? Part() : groups.at(cut.pair.group);
}

double settled(double score)
{
    return QByteArray::number(score, 'g', 12).toDouble();
}

Ranking::Ranking(std::vector<Entrant> entrants, int groups)
    : m_entrants(std::move(entrants)), m_groups(groups), m_order(m_entrants.size()),
      m_places(m_entrants.size()), m_idOrder(m_entrants.size()), m_slots(slotOf(groups, false)),
      m_squares(m_slots.size())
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
        m_slots.at(slotOf(m_entrants[entrant].group, m_entrants[entrant].qualified)).push_back(place);
    }
    findRepeats();
}

void Ranking::findRepeats()
{
    std::unordered_map<qint64, int> numbers;
    for (const int index : m_order) {
        const Entrant& entrant = m_entrants[index];
        const int number = entrant.text == 0
                               ? m_distinctTexts
                               : numbers.try_emplace(entrant.text, m_distinctTexts).first->second;
        if (number == m_distinctTexts)
            ++m_distinctTexts;
        m_textAt.push_back(number);
    }
    std::vector<int> people(m_distinctTexts); // Of one group, by text.
    for (int group = noGroup; group < m_groups; ++group) {
        const std::array both{slotOf(group, true), slotOf(group, false)};
        double squares = 0;
        for (const int slot : both) {
            for (const int place : m_slots[slot])
                squares += 2 * people[m_textAt[place]]++ + 1;
            m_squares[slot] = squares;
        }
        for (const int slot : both) {
            for (const int place : m_slots[slot])
                people[m_textAt[place]] = 0;
        }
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
    const auto refused = [&](Obstacle obstacle) {
        return Selection{obstacle, cut.pair, std::vector<GroupRate>(m_groups)};
    };
    if (cut.top < 1)
        return refused(Obstacle::NoPlaces);
    if (cut.top > size())
        return refused(Obstacle::CutTooLarge);
    if (size() > 1 && m_keys.front().first == m_keys.back().first)
        return refused(Obstacle::AllTied);

    const auto before = [this](int place) {
        Tally tally;
        tally.reserve(m_slots.size());
        for (const std::vector<int>& places : m_slots)
            tally.push_back(static_cast<int>(std::ranges::lower_bound(places, place) - places.begin()));
        return tally;
    };
    const auto [first, end] = tieAt(cut.top - 1);
    const Division division(before(first), before(cut.top), before(end), before(size()));
    const auto rate = [&](int group) {
        const impact::Rate byId = division.byId(group, cut.among);
        const auto people = static_cast<double>(byId.applicants);
        const double squares = m_squares.at(slotOf(group, cut.among == Among::Qualified));
        const GroupPair pair{group, cut.pair.reference};
        // Kish's effective size, as if people with one text had one fate.
        return GroupRate{{byId.parts, byId.applicants},
                         division.tieFair(group, cut.among),
                         squares > 0 ? people * people / squares : 0,
                         division.ratios(&Division::tieFair, pair, cut.among),
                         division.ratios(&Division::byId, pair, cut.among)};
    };
    Selection result{{}, cut.pair, {}, rate(noGroup), first, end - first, end > cut.top};
    for (int group = 0; group < m_groups; ++group)
        result.groups.push_back(rate(group));
    result.obstacle = obstacleOf(result.compared(), result.reference());
    return result;
}

Bootstrap Ranking::bootstrap(const Cut& cut, const Progress& progress) const
{
    if (!select(cut).hasList())
        return {};
    // A resample keeps the order, so it is enough to count how often each person is drawn.
    std::vector<int> slotAt;
    slotAt.reserve(m_order.size());
    for (const int entrant : m_order)
        slotAt.push_back(slotOf(m_entrants[entrant].group, m_entrants[entrant].qualified));
    const auto divide = [&](const std::vector<int>& copies) {
        const auto copiesAt = [&](int place) { return copies[m_textAt[place]]; };
        double drawn = size();
        if (m_distinctTexts < size())
            drawn = std::accumulate(m_textAt.begin(), m_textAt.end(), 0.0,
                                    [&copies](double sum, int text) { return sum + copies[text]; });
        int left = std::max(1, static_cast<int>(std::lround(drawn * cut.top / size())));
        int last = 0;
        for (; copiesAt(last) < left; ++last)
            left -= copiesAt(last);
        const auto [first, end] = tieAt(last);
        Tally tally(m_slots.size());
        int place = 0;
        const auto upTo = [&](int stop) {
            for (; place < stop; ++place)
                tally[slotAt[place]] += copiesAt(place);
            return tally;
        };
        Tally above = upTo(first);
        Tally listed = upTo(last);
        listed[slotAt[last]] += left;
        Tally throughTie = upTo(end);
        return Division(std::move(above), std::move(listed), std::move(throughTie), upTo(size()));
    };
    int round = 0;
    const std::vector<Column> columns = twinscope::bootstrap(resamples, [&](Resample& resample) {
        progress.step(round++, resamples);
        const Division division = divide(resample.copiesOf(m_distinctTexts));
        RoundFigures figures;
        for (const Among among : {Among::Qualified, Among::Everyone}) {
            for (int group = 0; group < m_groups; ++group) {
                for (const auto rate : {&Division::tieFair, &Division::byId}) {
                    const Ratios ratios = division.ratios(rate, {group, cut.pair.reference}, among);
                    figures.insert(figures.end(), {ratios.ratio, ratios.reverseRatio});
                }
            }
        }
        return figures;
    });
    const auto intervals = [&columns](const Ratios& seen, int column) {
        return RatioIntervals{seen.ratio ? intervalOf(columns[column]) : std::nullopt,
                              seen.reverseRatio ? intervalOf(columns[column + 1]) : std::nullopt,
                              static_cast<int>(columns[column].size())};
    };
    Bootstrap result;
    int column = 0;
    for (const Among among : {Among::Qualified, Among::Everyone}) {
        const Selection seen = select(cut.with(among));
        for (const GroupRate& group : seen.groups) {
            result.parts.at(static_cast<int>(among))
                .push_back({intervals(group.tieFair, column), intervals(group.byId, column + 2)});
            column += 4;
        }
    }
    return result;
}

} // namespace twinscope::shortlist
