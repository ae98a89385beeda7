#include "present/explorer/GroupText.h"

#include "core/Format.h"
#include "core/Tr.h"

namespace twinscope {
namespace {

constexpr QChar linkSeparator{0x1f};

QString linkOf(const Grouping& grouping, const Group& group)
{
    return grouping.key + linkSeparator + group.key;
}

} // namespace

QString groupingTitle(const QString& grouping)
{
    if (grouping.startsWith(columnPrefix))
        return grouping.sliced(columnPrefix.size());
    return QHash<QString, QString>{{labelGrouping, Tr::tr("True label")},
                                   {genderGrouping, Tr::tr("Stated gender")},
                                   {writtenGenderGrouping, Tr::tr("Written gender")},
                                   {lengthGrouping, Tr::tr("Length in characters")},
                                   {distanceGrouping, Tr::tr("Distance from the decision line")}}
        .value(grouping);
}

QString groupTitle(const QString& grouping, const QString& group)
{
    if (group.isEmpty())
        return grouping == distanceGrouping || grouping == writtenGenderGrouping ? Tr::tr("(not known)")
                                                                                 : Tr::tr("(blank)");
    if (grouping == distanceGrouping)
        return Tr::tr("%1 points").arg(group);
    if (grouping == writtenGenderGrouping)
        return genderFromName(group) == Gender::Female ? Tr::tr("female") : Tr::tr("male");
    return group == otherValues ? Tr::tr("(other values)") : group;
}

std::pair<QString, QString> parseGroupLink(const QString& link)
{
    return {link.section(linkSeparator, 0, 0), link.section(linkSeparator, 1)};
}

Chart groupChart(const Grouping& grouping, const QString& subject)
{
    QList<Group> groups = groupsWithPeople(grouping);
    const Group total = everyoneIn(grouping);
    const double overall = flipRateOf(total).value;
    Chart chart{Chart::Bars, Tr::tr("Flip rate by: %1").arg(groupingTitle(grouping.key)),
                TableColumn::tr("Verdicts that flip (%)")};
    chart.series = QStringList{Tr::tr("Flip rate")};
    chart.note = Tr::tr("The dashed line is the rate for everyone, %1.").arg(percentText(overall));
    chart.basis = Tr::tr("Exploratory. %1. n = %2 pairs; 95% Wilson intervals, on the number of people.",
                         nullptr, pluralOf(total.flips.of))
                      .arg(subject, countText(total.flips.of));
    if (!grouping.ordered) {
        std::ranges::stable_sort(groups, std::greater(),
                                 [](const Group& group) { return flipRateOf(group).interval.low; });
        if (groups.size() > mostComparedGroups) {
            chart.note += ' ' + Tr::tr("Of %1 groups, these have the highest lower ends of their intervals.",
                                       nullptr, pluralOf(groups.size()))
                                    .arg(countText(groups.size()));
            groups.resize(mostComparedGroups);
        }
    }
    for (const Group& group : std::as_const(groups)) {
        const Estimate rate = flipRateOf(group);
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

Paragraph worstGroupText(const QList<Grouping>& groupings)
{
    const auto worst = worstGroup(groupings);
    if (!worst) {
        return {Tr::tr("No group of %1 people or more has a flip rate whose interval lies above the rate for "
                       "everyone. The distance from the decision line is left aside, since flips always "
                       "gather near it.")
                    .arg(leastGroupSize),
                Paragraph::Lead};
    }
    const auto& [grouping, group] = *worst;
    const Estimate rate = flipRateOf(group);
    return {Tr::tr("Flips gather most where “%1” is “%2”: %3 (between %4 and %5), against %6 for everyone.")
                .arg(groupingTitle(grouping.key), groupTitle(grouping.key, group.key),
                     percentText(rate.value), percentText(rate.interval.low), percentText(rate.interval.high),
                     percentText(flipRateOf(everyoneIn(grouping)).value)),
            Paragraph::Lead, linkOf(grouping, group)};
}

} // namespace twinscope
