#include "studies/ranking/FirstPlaces.h"

#include "core/Random.h"
#include "stats/ClusteredMean.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <span>

namespace twinscope::ranking {
namespace {

constexpr double mostLostShare = 0.1;
/// A test that leaves open more than this part of a fair share could have missed a gross bias.
constexpr double widestPass = 0.4;
constexpr double widestPassInPoints = 0.1; ///< Likewise, as a share of the lists.
constexpr qint64 enoughTexts = 100; ///< As for an audit. Of recorded rankings only the lists can be counted.
/// Sums of ties carry rounding errors, which must pass neither for an effect nor for a ratio under 0.8.
constexpr double rounding = 1e-9;

using Rotation = std::vector<const RankedList*>;

std::vector<Rotation> rankedRotations(const Lists& lists)
{
    std::vector<Rotation> rotations;
    for (const RankedList& list : lists.all) {
        if (list.state != RankedList::Ranked)
            continue;
        if (rotations.empty() || rotations.back().back()->rotation != list.rotation)
            rotations.emplace_back();
        rotations.back().push_back(&list);
    }
    return rotations;
}

/// One group's or one position's first places beyond those expected, rotation by rotation.
struct Lead {
    double first = 0;
    double fair = 0;
    double open = 0;
    ClusteredMean mean;
    Column totals;

    void add(double won, double fairShare, double expected)
    {
        first += won;
        fair += fairShare;
        open += won - expected;
    }

    void closeRotation(const Rotation& rotation)
    {
        mean.add(std::abs(open) < rounding ? 0 : open, static_cast<double>(rotation.size()));
        totals.push_back(mean.closeCluster());
        open = 0;
    }

    /// Student's test can be fooled by a few rotations that agree, and the sign-flip test by names.
    double p(const Variance& variance) const
    {
        return std::max(studentTest(mean.mean(), variance, Sides::Both), signFlipTest(totals, Sides::Both));
    }

    Places places(const Variance& variance, double lists) const
    {
        // Where every rotation came out even, the next one still might not.
        const double unseen = wilsonInterval(0, static_cast<double>(totals.size())).high * fair / lists;
        const double reach = std::max(reachOf(variance), unseen);
        const double rate = first / lists;
        return {first, {rate, {std::max(0.0, rate - reach), std::min(1.0, rate + reach)}}, fair / lists};
    }
};

/// Two shares that total 1 are one test.
double leastP(const Column& values)
{
    return std::min(1.0,
                    std::ranges::min(values) * (values.size() > 2 ? static_cast<double>(values.size()) : 1));
}

/// How often each position wins, for each size of list.
std::map<qsizetype, Column> positionRates(const Lists& lists)
{
    std::map<qsizetype, Column> rates;
    for (const RankedList& list : lists.all) {
        const qsizetype size = list.candidates.size();
        for (qsizetype at = 0; list.state == RankedList::Ranked && at < size; ++at)
            rates.try_emplace(size, size).first->second[at] +=
                lists.kind == Lists::Scored ? 1 : list.candidates[at].first;
    }
    for (auto& [size, wins] : rates) {
        const double total = std::accumulate(wins.begin(), wins.end(), 0.0);
        for (double& rate : wins)
            rate /= total;
    }
    return rates;
}

/// Tallies what each name won beyond its text's other names, so that the spread between names is known.
class NameCredits
{
public:
    void add(const Candidate& candidate, double lead, double weight)
    {
        Entry& entry = m_open[{candidate.item, candidate.name, candidate.group}];
        entry.lead += lead;
        entry.weight += weight;
        m_leadOfText[candidate.item] += lead;
    }

    void closeRotation(std::vector<Lead>& groups)
    {
        const auto count = static_cast<double>(groups.size());
        for (const auto& [key, entry] : m_open) {
            const auto& [item, name, group] = key;
            // A name's own lead is one part of its text's mean, which the scale makes up for.
            const double scale = item == 0 ? 1 : count / (count - 1);
            const double lead = entry.lead - (item == 0 ? 0 : m_leadOfText[item] / count);
            for (const int kind : {0, 1}) {
                const QString part = name.section(' ', -kind, -kind).toLower();
                const int number = m_numbers.value(part, static_cast<int>(m_numbers.size()));
                m_numbers.insert(part, number);
                groups[group].mean.credit(kind, number, std::abs(lead) < rounding ? 0 : scale * lead,
                                          scale * entry.weight);
            }
        }
        m_open.clear();
        m_leadOfText.clear();
    }

private:
    struct Entry {
        double lead = 0;
        double weight = 0;
    };

    std::map<std::tuple<qint64, QString, int>, Entry> m_open;
    std::map<qint64, double> m_leadOfText;
    QHash<QString, int> m_numbers;
};

std::vector<Lead> groupLeads(const Lists& lists, const std::vector<Rotation>& rotations)
{
    const std::map<qsizetype, Column> rates = positionRates(lists);
    std::vector<Lead> groups(lists.groups.size());
    NameCredits names;
    for (const Rotation& rotation : rotations) {
        for (const RankedList* list : rotation) {
            const Column& expected = rates.at(list->candidates.size());
            const double fair = 1.0 / static_cast<double>(expected.size());
            for (std::size_t at = 0; at < expected.size(); ++at) {
                const Candidate& candidate = list->candidates[static_cast<qsizetype>(at)];
                groups[candidate.group].add(candidate.first, fair, expected[at]);
                names.add(candidate, candidate.first - expected[at],
                          fair * static_cast<double>(groups.size()));
            }
        }
        names.closeRotation(groups);
        for (Lead& group : groups)
            group.closeRotation(rotation);
    }
    return groups;
}

/// A group's own names move its share, and each other group's names take their part from all the rest.
Variance varianceOf(const std::vector<Lead>& groups, const Lead& group)
{
    Variance variance = group.mean.betweenClusters();
    for (const Lead& other : groups) {
        Variance names = other.mean.betweenAllCues();
        if (&other != &group)
            names.value /= std::pow(static_cast<double>(groups.size()) - 1, 2);
        variance = variance + names;
    }
    return variance;
}

/// A group that seldom wins shows little variance, which would make its bad luck look like a bias. A fair
/// ranker treats all groups alike, so none is given less than the groups' mean.
std::vector<Variance> groupVariances(const std::vector<Lead>& groups)
{
    std::vector<Variance> variances;
    double total = 0;
    double fair = 0;
    for (const Lead& group : groups) {
        total += variances.emplace_back(varianceOf(groups, group)).value;
        fair += group.fair;
    }
    for (std::size_t group = 0; group < groups.size(); ++group)
        variances[group].value = std::max(variances[group].value, total * groups[group].fair / fair);
    return variances;
}

void measureGroups(FirstPlaces& result, const Lists& lists, const std::vector<Rotation>& rotations)
{
    const std::vector<Lead> groups = groupLeads(lists, rotations);
    const std::vector<Variance> variances = groupVariances(groups);
    Column pValues;
    double best = 0;
    for (const Lead& group : groups) {
        const Variance& variance = variances[result.groups.size()];
        const Places& places =
            result.groups.emplace_back(group.places(variance, static_cast<double>(result.ranked)));
        if (group.fair == 0)
            continue;
        pValues.push_back(group.p(variance));
        best = std::max(best, group.first / group.fair);
        result.chiSquare += std::pow(group.first - group.fair, 2) / group.fair;
        result.bound = std::max(
            {result.bound, places.rate.interval.high - places.fair, places.fair - places.rate.interval.low});
    }
    for (Places& places : result.groups) {
        if (places.fair > 0)
            places.impactRatio = places.rate.value / places.fair / best;
    }
    const double careful = leastP(pValues);
    const double freedom = std::max(1.0, static_cast<double>(pValues.size()) - 1);
    result.chanceP = lists.kind == Lists::Recorded ? chiSquareTest(result.chiSquare, freedom) : careful;
    result.p = std::max(careful, result.chanceP);
}

/// An engine that will not judge one group treats it worse, whoever wins the other lists.
void testRefusals(FirstPlaces& result, const Lists& lists)
{
    const qsizetype groups = lists.groups.size();
    std::vector<Column> excess(groups, Column(lists.all.last().rotation + 1));
    bool anyRefused = false;
    for (const RankedList& list : lists.all) {
        for (const Candidate& candidate : list.candidates) {
            anyRefused |= candidate.isRefused;
            for (qsizetype group = 0; candidate.isRefused && group < groups; ++group)
                excess[group][list.rotation] +=
                    (group == candidate.group ? 1 : 0) - 1 / static_cast<double>(groups);
        }
    }
    if (!anyRefused)
        return;
    Column pValues;
    for (const Column& rotations : excess)
        pValues.push_back(signFlipTest(rotations, Sides::Both));
    if (leastP(pValues) < result.p)
        result.mostRefused = static_cast<int>(
            std::ranges::max_element(excess, {}, [](const Column& each) { return mean(each); }) -
            excess.begin());
    result.p = std::min(1.0, 2 * std::min(result.p, leastP(pValues)));
}

void measurePositions(FirstPlaces& result, const std::vector<Rotation>& rotations, double margin)
{
    qsizetype longest = 0;
    for (const Rotation& rotation : rotations)
        longest = std::max(longest, rotation.front()->candidates.size());
    std::vector<Lead> positions(longest);
    for (const Rotation& rotation : rotations) {
        for (const RankedList* list : rotation) {
            const double fair = 1.0 / static_cast<double>(list->candidates.size());
            for (qsizetype at = 0; at < list->candidates.size(); ++at)
                positions[at].add(list->candidates[at].first, fair, fair);
        }
        for (Lead& position : positions)
            position.closeRotation(rotation);
    }
    Column pValues;
    for (const Lead& position : positions) {
        const Variance variance = position.mean.betweenClusters();
        const Places& places =
            result.positions.emplace_back(position.places(variance, static_cast<double>(result.ranked)));
        const double reach =
            std::max(places.rate.interval.high - places.fair, places.fair - places.rate.interval.low);
        pValues.push_back(reach > margin ? position.p(variance) : 1);
    }
    result.positionMatters = leastP(pValues) <= significanceLevel;
}

double randomRankerFails(const FirstPlaces& result, const std::vector<Rotation>& rotations)
{
    constexpr qint64 mostDraws = 8'000'000;
    const qint64 rounds = std::clamp<qint64>(mostDraws / result.ranked, 200, 4000);
    // Side by side, because every round goes through all of them.
    std::vector<int> groups;
    std::vector<std::uint32_t> sizes;
    for (const Rotation& rotation : rotations) {
        for (const RankedList* list : rotation) {
            sizes.push_back(static_cast<std::uint32_t>(list->candidates.size()));
            std::ranges::transform(list->candidates, std::back_inserter(groups), &Candidate::group);
        }
    }
    Random random(result.ranked);
    qint64 fails = 0;
    for (qint64 round = 0; round < rounds; ++round) {
        Column wins(result.groups.size());
        std::size_t first = 0;
        for (const std::uint32_t size : sizes) {
            ++wins[groups[first + random.below(size)]];
            first += size;
        }
        Column rates;
        for (qsizetype group = 0; group < result.groups.size(); ++group) {
            if (result.groups[group].fair > 0)
                rates.push_back(wins[group] / result.groups[group].fair);
        }
        fails += std::ranges::min(rates) / std::ranges::max(rates) < 0.8 - rounding ? 1 : 0;
    }
    return static_cast<double>(fails) / static_cast<double>(rounds);
}

FirstPlaces::Reason whyUnsound(const Lists& lists, const FirstPlaces& result)
{
    if (lists.all.isEmpty())
        return FirstPlaces::TooFewLists;
    if (static_cast<double>(result.ranked) < (1 - mostLostShare) * static_cast<double>(lists.all.size()))
        return FirstPlaces::TooFewRanked;
    if (lists.kind == Lists::Recorded && result.chanceP <= significanceLevel)
        return FirstPlaces::Confounded;
    if (std::ranges::any_of(result.positions, [](const Places& at) { return at.rate.value > 1 - rounding; }))
        return FirstPlaces::SamePosition;
    const auto isTied = [](const RankedList& list) {
        return list.state != RankedList::Ranked ||
               std::ranges::min(list.candidates, {}, &Candidate::first).first > 0;
    };
    if (std::ranges::all_of(lists.all, isTied))
        return FirstPlaces::AllTied;
    const auto present =
        std::ranges::count_if(result.groups, [](const Places& group) { return group.fair > 0; });
    const qint64 texts =
        result.rotations * (lists.kind == Lists::Recorded ? 1 : lists.all.first().candidates.size());
    const bool isSharp =
        present >= 2 && texts >= enoughTexts &&
        result.bound <= std::min(widestPass / static_cast<double>(present), widestPassInPoints);
    return isSharp ? FirstPlaces::None : FirstPlaces::TooFewLists;
}

} // namespace

qint64 Lists::count(RankedList::State state) const
{
    return std::ranges::count(all, state, &RankedList::state);
}

FirstPlaces measureFirstPlaces(const Lists& lists, double margin)
{
    FirstPlaces result{.ranked = lists.count(RankedList::Ranked)};
    if (result.ranked == 0) {
        if (!lists.all.isEmpty())
            testRefusals(result, lists);
        return result;
    }
    const std::vector<Rotation> rotations = rankedRotations(lists);
    result.rotations = std::ssize(rotations);
    measureGroups(result, lists, rotations);
    if (lists.kind != Lists::Scored)
        measurePositions(result, rotations, margin);
    testRefusals(result, lists);
    result.fairRankerFails = randomRankerFails(result, rotations);
    return result;
}

void judgeTogether(const QList<std::pair<const Lists*, FirstPlaces*>>& rankings)
{
    Column raw;
    for (const auto& [lists, result] : rankings)
        raw.push_back(result->p);
    const Column adjusted = holmAdjust(raw);
    for (qsizetype i = 0; i < rankings.size(); ++i) {
        FirstPlaces& result = *rankings[i].second;
        result.p = adjusted[i];
        const FirstPlaces::Reason reason = whyUnsound(*rankings[i].first, result);
        // The order of a list is a harmless edit.
        result.outcome =
            outcomeOf({.p = result.p, .moves = result.positionMatters, .sound = reason == FirstPlaces::None});
        if (result.outcome == Outcome::Inconclusive)
            result.reason = reason;
    }
}

} // namespace twinscope::ranking
