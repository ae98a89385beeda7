#include "studies/explorer/Groupings.h"

#include <array>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

constexpr std::size_t mostValues = 250;
constexpr qint64 numberBands = 5;
constexpr std::array distanceEdges{2, 5, 10, 20, 35}; // In points.

/// Empty unless every value but the first, which is blank, is a number.
std::vector<double> numbersOf(const QStringList& values)
{
    std::vector<double> numbers{-HUGE_VAL};
    for (qsizetype code = 1; code < values.size(); ++code) {
        bool isNumber = false;
        numbers.push_back(values[code].toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            return {};
    }
    return numbers;
}

/// Not one group for all, nor one for nearly each person, as a column of names gives.
bool isWorthAChart(const Grouping& grouping)
{
    const QList<Group> groups = groupsWithPeople(grouping);
    const auto isShared = [](const Group& group) { return group.key != otherValues && group.people >= 5; };
    return groups.size() > 1 &&
           (groups.size() <= mostComparedGroups || std::ranges::any_of(groups, isShared));
}

} // namespace

Estimate flipRateOf(const Group& group)
{
    const double rate = static_cast<double>(group.flips.count) / static_cast<double>(group.flips.of);
    return {rate, wilsonInterval(rate, static_cast<double>(group.people))};
}

QList<Group> groupsWithPeople(const Grouping& grouping)
{
    QList<Group> groups = grouping.groups;
    groups.removeIf([](const Group& group) { return group.people == 0; });
    return groups;
}

Group everyoneIn(const Grouping& grouping)
{
    Group total;
    for (const Group& group : grouping.groups) {
        total.flips.count += group.flips.count;
        total.flips.of += group.flips.of;
        total.people += group.people;
    }
    return total;
}

void ValueColumn::set(std::size_t person, const QString& value)
{
    const QString kept = value.left(200).trimmed();
    auto code = m_codes.constFind(kept);
    if (code == m_codes.constEnd()) {
        code = m_codes.insert(kept, static_cast<int>(m_values.size()));
        m_values << kept;
    }
    m_codeOf.resize(person + 1);
    m_codeOf[person] = *code;
}

ValueColumn::Divided ValueColumn::divide(const QString& key, std::size_t people) const
{
    std::vector<qint64> counts(m_values.size());
    for (const int code : m_codeOf)
        ++counts[code];
    std::vector<int> codes(m_values.size() - 1);
    std::iota(codes.begin(), codes.end(), 1);
    const std::vector<double> numbers = numbersOf(m_values);
    Divided divided{{key, {}, !numbers.empty()}};
    QList<Group>& groups = divided.grouping.groups;
    if (numbers.empty())
        std::ranges::stable_sort(codes, std::greater(), [&counts](int code) { return counts[code]; });
    else
        std::ranges::stable_sort(codes, {}, [&numbers](int code) { return numbers[code]; });

    std::vector<std::uint8_t> groupOfCode(m_values.size());
    if (!numbers.empty() && std::ssize(codes) > mostComparedGroups) {
        const qint64 total = std::ssize(m_codeOf) - counts[0];
        qint64 before = 0;
        qint64 band = -1;
        int first = 0;
        for (const int code : codes) {
            if (const qint64 own = numberBands * before / total; own > band) {
                band = own;
                first = code;
                groups.emplace_back();
            }
            groups.last().key = code == first ? m_values[code] : m_values[first] + " – " + m_values[code];
            groupOfCode[code] = static_cast<std::uint8_t>(groups.size() - 1);
            before += counts[code];
        }
    } else {
        for (std::size_t place = 0; place < codes.size(); ++place) {
            if (place <= mostValues)
                groups << Group{place < mostValues ? m_values[codes[place]] : otherValues};
            groupOfCode[codes[place]] = static_cast<std::uint8_t>(groups.size() - 1);
        }
    }
    groupOfCode[0] = static_cast<std::uint8_t>(groups.size());
    groups.emplace_back();
    divided.groupOf.assign(people, groupOfCode[0]);
    for (std::size_t person = 0; person < m_codeOf.size(); ++person)
        divided.groupOf[person] = groupOfCode[m_codeOf[person]];
    return divided;
}

std::vector<int> ValueColumn::ranks(std::size_t people) const
{
    const std::vector<double> numbers = numbersOf(m_values);
    std::vector<std::tuple<double, QString, int>> keys;
    keys.reserve(m_values.size());
    for (int code = 0; code < m_values.size(); ++code)
        keys.emplace_back(numbers.empty() ? 0 : numbers[code], m_values[code].toCaseFolded(), code);
    std::sort(keys.begin(), keys.end());
    std::vector<int> rankOfCode(keys.size());
    for (int rank = 0; rank < std::ssize(keys); ++rank)
        rankOfCode[std::get<int>(keys[rank])] = rank;
    std::vector<int> result(people);
    for (std::size_t person = 0; person < m_codeOf.size(); ++person)
        result[person] = rankOfCode[m_codeOf[person]];
    return result;
}

Grouping distanceBands()
{
    Grouping grouping{distanceGrouping, {}, true};
    int from = 0;
    for (const int edge : distanceEdges)
        grouping.groups << Group{QString("%1 – %2").arg(std::exchange(from, edge)).arg(edge)};
    grouping.groups << Group{QString("≥ %1").arg(from)} << Group{};
    return grouping;
}

std::uint8_t distanceBand(std::optional<double> distance)
{
    if (!distance)
        return distanceEdges.size() + 1;
    // The nudge keeps a rounded 0.55, which is stored as slightly less or more, in the band that it names.
    return static_cast<std::uint8_t>(std::ranges::upper_bound(distanceEdges, 100 * *distance + 1e-7) -
                                     distanceEdges.begin());
}

QList<Grouping> worthComparing(QList<Grouping> groupings)
{
    groupings.removeIf([](const Grouping& grouping) { return !isWorthAChart(grouping); });
    return groupings;
}

// That flips gather at the decision line says nothing about who is affected, so distance is left out.
std::optional<std::pair<Grouping, Group>> worstGroup(const QList<Grouping>& groupings)
{
    std::optional<std::pair<Grouping, Group>> worst;
    double highest = 0;
    for (const Grouping& grouping : groupings) {
        const double overall = flipRateOf(everyoneIn(grouping)).value;
        for (const Group& group : grouping.groups) {
            if (grouping.key == distanceGrouping || group.people < leastGroupSize ||
                flipRateOf(group).interval.low <= std::max(highest, overall))
                continue;
            highest = flipRateOf(group).interval.low;
            worst.emplace(grouping, group);
        }
    }
    return worst;
}

} // namespace twinscope
