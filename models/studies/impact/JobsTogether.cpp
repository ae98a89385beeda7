#include "studies/impact/JobsTogether.h"

#include "studies/impact/Gaps.h"

#include <cmath>

namespace twinscope::impact {
namespace {

/// Whether the group is ahead in every job, or else behind in every one.
bool isUnanimous(const std::vector<Stratum>& strata, bool isAhead)
{
    return strata.size() > 1 && std::ranges::all_of(strata, [isAhead](const Stratum& job) {
               const double lead =
                   job.selected * job.referenceApplicants - job.referenceSelected * job.applicants;
               return isAhead ? lead > 0 : lead < 0;
           });
}

/// Two ratios on opposite sides of 1 are mere noise, unless one of them would be reported as a gap or all
/// jobs agree. Where each job has its own cut, other people are selected, and only significance counts.
AcrossJobs::Pooling poolingOf(const GroupRow& pooled, const std::vector<Stratum>& strata,
                              const MantelHaenszel& within, const ImpactSetup& setup)
{
    if (!within.p || !pooled.gap || !pooled.ratio || pooled.gap->finding == Finding::Unfinished)
        return AcrossJobs::Agrees;
    const bool pooledGap = pooled.gap->fisherP <= significance;
    const bool withinGap = *within.p <= significance;
    const bool isAhead = !within.ratio || *within.ratio > 1 + 1e-9;
    const bool isBehind = within.ratio && *within.ratio < 1 - 1e-9;
    const bool turns = (*pooled.ratio < 1 && isAhead) || (*pooled.ratio > 1 && isBehind);
    const bool sharesCut = setup.selection == Selection::Decision || setup.selection == Selection::PassMark;
    if (turns &&
        (pooledGap || withinGap || (sharesCut && (pooled.belowThreshold || isUnanimous(strata, isAhead)))))
        return AcrossJobs::Reverses;
    // Two ratios that are nearly equal may still have their p-values on either side of the line.
    if (within.ratio && std::abs(*within.ratio - *pooled.ratio) < 0.05)
        return AcrossJobs::Agrees;
    const bool withinBelow = within.ratio && *within.ratio * thresholdUnits < setup.threshold;
    if (pooledGap && !withinGap && !withinBelow)
        return AcrossJobs::Creates;
    return withinGap && (!pooledGap || (withinBelow && !pooled.belowThreshold)) ? AcrossJobs::Hides
                                                                                : AcrossJobs::Agrees;
}

/// By category, the jobs in which it meets the reference.
std::vector<std::vector<Stratum>> strataOf(const ImpactReport& report, const ImpactTable& pooled,
                                           int reference)
{
    std::vector<std::vector<Stratum>> strata(report.groupingOf(pooled).categories.size());
    for (qsizetype job = 1; job < report.pools.size(); ++job) {
        const QList<GroupRow>& groups = report.pools[job].tables[pooled.grouping].groups;
        const auto base = std::ranges::find(groups, reference, &GroupRow::category);
        if (base == groups.end() || !base->rate)
            continue;
        const Rate theirs = inUnits(base->rate.value(), *base);
        for (const GroupRow& group : groups) {
            if (!group.rate)
                continue;
            const Rate ours = inUnits(*group.rate, group);
            strata[group.category].push_back({ours.selected(), static_cast<double>(ours.applicants),
                                              theirs.selected(), static_cast<double>(theirs.applicants)});
        }
    }
    return strata;
}

void compare(const ImpactReport& report, ImpactTable& table)
{
    if (!table.reference())
        return;
    const auto strata = strataOf(report, table, table.reference()->category);
    for (GroupRow& group : table.groups) {
        if (!group.gap)
            continue;
        const MantelHaenszel within = mantelHaenszel(strata[group.category]);
        group.acrossJobs =
            AcrossJobs{within, poolingOf(group, strata[group.category], within, report.inputs.setup)};
    }
}

} // namespace

void compareAcrossJobs(ImpactReport& report)
{
    if (report.pools.size() < 3)
        return;
    for (ImpactTable& table : report.pools.first().tables) {
        compare(report, table);
        for (ImpactTable& other : table.beside)
            compare(report, other);
    }
}

} // namespace twinscope::impact
