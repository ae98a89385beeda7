#include "present/impact/ImpactData.h"

#include "core/Format.h"
#include "present/impact/ImpactText.h"

namespace twinscope::impact {
namespace {

QList<TableValue> valuesOf(const GroupRow& group, const ImpactSetup& setup)
{
    QList<TableValue> values;
    for (const QString& text : rowCells(group, setup))
        values << text;
    values[ApplicantsColumn].number = static_cast<double>(group.applicants);
    if (group.rate) {
        values[SelectedColumn].number = group.rate->selected();
        values[RateColumn].number = group.rate->value();
    }
    values[RatioColumn].number = group.ratio;
    if (group.gap) {
        values[ZColumn].number = group.gap->z;
        values[FisherColumn].number = group.gap->fisherP;
        values[HolmColumn].number = group.gap->holmP;
        values[ShortfallColumn].number = group.gap->shortfall;
    }
    values << rowNotes(group, setup).join(' ');
    if (group.gap && group.gap->interval) {
        for (const double end : {group.gap->interval->low, group.gap->interval->high})
            values << TableValue(decimalText(end, 3), end);
    }
    return values;
}

} // namespace

TableData tableData(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    const QString grouping = report.groupingOf(table).title;
    TableData data{report.pools.size() > 1 ? Tr::tr("%1: %2").arg(poolTitle(pool), grouping) : grouping,
                   tableColumns(setup) << TableColumn::tr("Notes") << TableColumn::tr("Interval from")
                                       << TableColumn::tr("Interval to")};
    for (const GroupRow& group : table.groups) {
        data.rows << valuesOf(group, setup);
        data.rows.last().resize(data.columns.size());
    }
    data.note =
        (QStringList{cutText(report, pool), Tr::tr("Unknown category, in no rate: %L1.").arg(table.unknown),
                     Tr::tr("%1: %2").arg(data.columns[IntervalColumn].title,
                                          columnExplanations(setup).at(IntervalColumn))} +
         tableNotes(table, setup) + accountText(report) + QStringList{legalNotice()})
            .join('\n');
    return data;
}

} // namespace twinscope::impact
