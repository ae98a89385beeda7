#include "present/shortlist/GroupTables.h"

#include "core/Format.h"
#include "present/shortlist/ShortlistText.h"

namespace twinscope::shortlist {
namespace {

QString judgementText(const GroupRate& group, const GroupRate& reference,
                      const std::optional<RatioIntervals>& intervals)
{
    const Ratios& ratios = group.tieFair;
    QString text = Tr::tr("Not below");
    if (ratios.belowFourFifths.value_or(false))
        text = ratios.ratio && *ratios.ratio < 1 ? Tr::tr("Below") : Tr::tr("The reference is below");
    if (hasFewPeople(group, reference))
        return Tr::tr("%1, but few people").arg(text);
    return intervals && !isClearOfLines(ratios, *intervals) ? Tr::tr("%1, but uncertain").arg(text) : text;
}

} // namespace

TableValue tieFairValue(const GroupRate& group)
{
    return {tieFairText(group), group.of > 0 ? std::optional(group.fair.value()) : std::nullopt};
}

TableValue ratioValue(const std::optional<double>& ratio)
{
    return {ratioText(ratio), ratio};
}

TableData groupRatesTable(const Study& study, const Cut& cut, const Bootstrap* bootstrap)
{
    const Groups& groups = study.groups;
    TableData table{Tr::tr("Selection rates by %1 in the top %2").arg(groups.column, countText(cut.top)),
                    {TableColumn::tr("Group"), TableColumn::tr("On the list"),
                     TableColumn::tr("Tie-fair ratio"), TableColumn::tr("95% interval"),
                     TableColumn::tr("Four-fifths")}};
    table.note = Tr::tr("Compared among %1. Each ratio is the group's rate over that of “%2”.")
                     .arg(amongText(study.task().question, cut.among), groupText(groups, cut.pair.reference));
    if (groups.count() > 2)
        table.note +=
            ' ' + Tr::tr("The more groups there are, the likelier it is that one stands out by chance.");
    const Selection selection = study.pool().ranking.select(cut);
    for (int index = 0; index < groups.count(); ++index) {
        const GroupRate& group = selection.groups[index];
        QList<TableValue>& cells = table.rows.emplace_back();
        cells << groupText(groups, index) << tieFairValue(group);
        if (index == cut.pair.reference) {
            cells << TableValue() << TableValue() << Tr::tr("Reference group");
            continue;
        }
        std::optional<RatioIntervals> intervals;
        if (bootstrap)
            intervals = bootstrap->of(cut.with(GroupPair{index, cut.pair.reference})).tieFair;
        const bool isJudged = group.tieFair.belowFourFifths.has_value() && !study.pool().isPartial();
        cells << ratioValue(group.tieFair.ratio)
              << (intervals ? rangeText(intervals->ratio) : Tr::tr("working…"))
              << (isJudged ? judgementText(group, selection.reference(), intervals) : Tr::tr("Not judged"));
    }
    return table;
}

TableData groupMovesTable(const Groups& groups, const MoveCounts& counts)
{
    TableData table{Tr::tr("Places lost and gained, by %1").arg(groups.column),
                    {TableColumn::tr("Group"), TableColumn::tr("People"), TableColumn::tr("Lose a place"),
                     TableColumn::tr("Gain a place")}};
    const auto add = [&](int group, const MoveCount& moved) {
        QList<TableValue>& cells = table.rows.emplace_back();
        cells << groupText(groups, group);
        for (const qint64 count : {moved.people, moved.lose, moved.gain})
            cells << TableValue(countText(count), static_cast<double>(count));
    };
    for (int group = 0; group < groups.count(); ++group)
        add(group, counts.groups.at(group));
    if (counts.ungrouped.people > 0)
        add(noGroup, counts.ungrouped);
    return table;
}

} // namespace twinscope::shortlist
