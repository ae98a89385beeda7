#include "present/summary/GroupGaps.h"

#include "core/Tr.h"
#include "present/blocks/FigureText.h"

#include <algorithm>

namespace twinscope {
namespace {

using impact::AcrossJobs;
using impact::GroupRow;
using impact::ImpactReport;
using impact::ImpactTable;

/// `parts` is the number of such tables that were searched for a gap.
void addGroupGaps(QList<GroupGap>& gaps, const ImpactTable& table, const QString& place, double parts,
                  int threshold)
{
    const GroupRow* reference = table.reference();
    const auto compared = static_cast<double>(
        std::ranges::count_if(table.groups, [](const GroupRow& group) { return group.gap.has_value(); }));
    // The highest rate is known only afterwards, so it is as if every pair of groups had been compared.
    const double pairs =
        table.rule == impact::ReferenceRule::Highest ? compared * (compared + 1) / 2 : compared;
    for (const GroupRow& group : table.groups) {
        if (!group.gap || !group.ratio || group.gap->finding == impact::Finding::Unfinished)
            continue;
        const auto add = [&](double ratio, double p, bool withinJobs, bool pooling) {
            const bool leads = ratio > 1;
            GroupGap gap{&table, leads ? reference : &group, leads ? &group : reference, &group, place,
                         p,      leads ? 1 / ratio : ratio};
            gap.isBelow = withinJobs ? gap.ratio * impact::thresholdUnits < threshold
                                     : impact::isBelow(*gap.low->rate, *gap.high->rate, threshold);
            gap.isWithinJobs = withinJobs;
            gap.isPooling = pooling;
            gaps << gap;
        };
        const AcrossJobs::Pooling pooling = group.acrossJobs ? group.acrossJobs->pooling : AcrossJobs::Agrees;
        add(*group.ratio, group.gap->fisherP * pairs * parts, false,
            pooling == AcrossJobs::Reverses || pooling == AcrossJobs::Creates);
        if (pooling != AcrossJobs::Agrees && group.acrossJobs->ratio && group.acrossJobs->p)
            add(*group.acrossJobs->ratio, *group.acrossJobs->p * pairs, true, false);
    }
}

} // namespace

QList<GroupGap> groupGapsOf(const ImpactReport& report, const ImpactTable& table)
{
    const int threshold = report.inputs.setup.threshold;
    QList<GroupGap> gaps;
    addGroupGaps(gaps, table, {}, 1, threshold);
    for (const ImpactTable& other : table.beside) {
        // Beside a highest rate that rests on a handful, nearly every group would look suspect.
        if (other.rule == impact::ReferenceRule::Largest)
            gaps.removeIf([](const GroupGap& gap) { return !gap.isSure(); });
        addGroupGaps(gaps, other, {}, 1, threshold);
    }
    QList<GroupGap> inParts;
    for (qsizetype index = 0; const ImpactTable& stage : table.stages)
        addGroupGaps(inParts, stage,
                     Tr::tr("at the stage “%1”").arg(shortened(report.applicants.stages[index++].column)),
                     static_cast<double>(table.stages.size()), threshold);
    for (qsizetype job = 1; job < report.pools.size(); ++job) {
        const impact::Pool& pool = report.pools[job];
        const qsizetype before = inParts.size();
        if (table.grouping < pool.tables.size())
            addGroupGaps(inParts, pool.tables[table.grouping], Tr::tr("for “%1”").arg(shortened(pool.job)),
                         static_cast<double>(report.pools.size() - 1), threshold);
        for (qsizetype added = before; added < inParts.size(); ++added)
            inParts[added].job = pool.job;
    }
    inParts.removeIf([](const GroupGap& gap) { return !gap.isSure(); });
    return gaps + inParts;
}

QList<std::pair<QString, const ImpactTable*>> jobsWithAGap(const ImpactReport& report)
{
    QList<GroupGap> gaps;
    for (const ImpactTable& table : report.pools.first().tables)
        gaps += groupGapsOf(report, table);
    std::ranges::stable_sort(gaps, {}, &GroupGap::ratio);
    QList<std::pair<QString, const ImpactTable*>> tables;
    for (const GroupGap& gap : std::as_const(gaps)) {
        if (!gap.job.isEmpty() &&
            std::ranges::none_of(tables, [&gap](const auto& each) { return each.first == gap.job; }))
            tables.append({gap.job, gap.table});
    }
    return tables;
}

} // namespace twinscope
