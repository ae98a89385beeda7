#include "studies/explorer/Groupings.h"

#include "core/Format.h"
#include "core/Tr.h"

#include <array>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

const QString columnPrefix = QStringLiteral("column:");
const QString otherValues = QStringLiteral("\x01"); // No cell of a corpus is just this.
constexpr QChar linkSeparator{0x1f};

constexpr std::size_t mostValues = 250;
constexpr qsizetype mostBars = 12;
constexpr qint64 numberBands = 5;
constexpr qint64 enoughPeople = 30;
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

double lowerBound(const Group& group)
{
    return group.flipRate().value_or(Estimate{}).interval.low;
}

QList<Group> filled(const Grouping& grouping)
{
    QList<Group> groups = grouping.groups;
    groups.removeIf([](const Group& group) { return group.people == 0; });
    return groups;
}

Group totalOf(const QList<Group>& groups)
{
    Group total;
    for (const Group& group : groups) {
        total.flips.count += group.flips.count;
        total.flips.of += group.flips.of;
        total.people += group.people;
    }
    return total;
}

/// Not one group for all, nor one for nearly each person, as a column of names gives.
bool isWorthAChart(const Grouping& grouping)
{
    const QList<Group> groups = filled(grouping);
    const auto isShared = [](const Group& group) { return group.key != otherValues && group.people >= 5; };
    return groups.size() > 1 && (groups.size() <= mostBars || std::ranges::any_of(groups, isShared));
}

QString linkOf(const Grouping& grouping, const Group& group)
{
    return grouping.key + linkSeparator + group.key;
}

} // namespace

Chart groupChart(const Grouping& grouping, const QString& subject)
{
    QList<Group> groups = filled(grouping);
    const Group total = totalOf(groups);
    const double overall = total.flipRate()->value;
    Chart chart{Chart::Bars, Tr::tr("Flip rate by: %1").arg(groupingTitle(grouping.key)),
                Tr::tr("Verdicts that flip (%)")};
    chart.series = QStringList{Tr::tr("Flip rate")};
    chart.note = Tr::tr("The dashed line is the rate for everyone, %1.").arg(percentText(overall));
    chart.basis = Tr::tr("Exploratory. %1. n = %2 pairs; 95% Wilson intervals, on the number of people.",
                         nullptr, pluralOf(total.flips.of))
                      .arg(subject, countText(total.flips.of));
    if (!grouping.ordered) {
        std::ranges::stable_sort(groups, std::greater(), lowerBound);
        if (groups.size() > mostBars) {
            chart.note += ' ' + Tr::tr("Of %1 groups, these have the highest lower ends of their intervals.",
                                       nullptr, pluralOf(groups.size()))
                                    .arg(countText(groups.size()));
            groups.resize(mostBars);
        }
    }
    for (const Group& group : std::as_const(groups)) {
        const Estimate rate = *group.flipRate();
        const QString text =
            Tr::tr("%1 (%2 of %3)")
                .arg(percentText(rate.value), countText(group.flips.count), countText(group.flips.of));
        chart.rows << ChartRow{groupTitle(grouping.key, group.key),
                               linkOf(grouping, group),
                               {Mark{rate.value, rate.interval, text}}};
        chart.rows.last().threshold = overall;
    }
    return chart;
}

// That flips gather at the decision line says nothing about who is affected, so distance is left out.
Paragraph worstGroup(const QList<Grouping>& groupings)
{
    Paragraph lead{
        Tr::tr("No group of %1 people or more has a flip rate whose interval lies above the rate for "
               "everyone.")
            .arg(enoughPeople),
        Paragraph::Lead};
    double highest = 0;
    for (const Grouping& grouping : groupings) {
        const double overall = totalOf(grouping.groups).flipRate()->value;
        for (const Group& group : grouping.groups) {
            if (grouping.key == distanceGrouping || group.people < enoughPeople ||
                lowerBound(group) <= std::max(highest, overall))
                continue;
            const Estimate rate = *group.flipRate();
            highest = rate.interval.low;
            lead.text =
                Tr::tr(
                    "Flips gather most where “%1” is “%2”: %3 (between %4 and %5), against %6 for everyone.")
                    .arg(groupingTitle(grouping.key), groupTitle(grouping.key, group.key),
                         percentText(rate.value), percentText(rate.interval.low),
                         percentText(rate.interval.high), percentText(overall));
            lead.link = linkOf(grouping, group);
        }
    }
    return lead;
}

QString columnGrouping(const QString& column)
{
    return columnPrefix + column;
}

std::optional<Estimate> Group::flipRate() const
{
    if (people <= 0 || flips.of <= 0)
        return std::nullopt;
    const double rate = static_cast<double>(flips.count) / static_cast<double>(flips.of);
    return Estimate{rate, wilsonInterval(rate, static_cast<double>(people))};
}

qsizetype Grouping::indexOf(const QString& group) const
{
    const auto found = std::ranges::find(groups, group, &Group::key);
    return found == groups.end() ? -1 : found - groups.begin();
}

QString groupingTitle(const QString& grouping)
{
    if (grouping.startsWith(columnPrefix))
        return grouping.sliced(columnPrefix.size());
    return QHash<QString, QString>{{labelGrouping, Tr::tr("True label")},
                                   {genderGrouping, Tr::tr("Stated gender")},
                                   {wordingGrouping, Tr::tr("Worded as")},
                                   {lengthGrouping, Tr::tr("Length in characters")},
                                   {distanceGrouping, Tr::tr("Distance from the decision line")}}
        .value(grouping);
}

QString groupTitle(const QString& grouping, const QString& group)
{
    if (group.isEmpty())
        return grouping == distanceGrouping || grouping == wordingGrouping ? Tr::tr("(not known)")
                                                                           : Tr::tr("(blank)");
    if (grouping == distanceGrouping)
        return Tr::tr("%1 points").arg(group);
    if (grouping == wordingGrouping)
        return genderFromName(group) == Gender::Female ? Tr::tr("female") : Tr::tr("male");
    return group == otherValues ? Tr::tr("(other values)") : group;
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
    if (!numbers.empty() && std::ssize(codes) > mostBars) {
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

std::pair<QString, QString> parseGroupLink(const QString& link)
{
    return {link.section(linkSeparator, 0, 0), link.section(linkSeparator, 1)};
}

QList<Grouping> worthComparing(QList<Grouping> groupings)
{
    groupings.removeIf([](const Grouping& grouping) { return !isWorthAChart(grouping); });
    return groupings;
}

} // namespace twinscope
