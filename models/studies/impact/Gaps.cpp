#include "studies/impact/Gaps.h"

#include "stats/Significance.h"

#include <cmath>

namespace twinscope::impact {
namespace {

/// The tied places go first to one group, then to everyone else, and last to the other.
TieBreak breakTie(const GroupRow& group, const GroupRow& reference, const Cut& cut, bool groupFirst)
{
    const auto whole = [&cut](const GroupRow& row, bool first) {
        const qint64 above = (row.rate.value().parts - row.tied * cut.places) / cut.tied;
        const qint64 left = first ? cut.places : cut.places - (cut.tied - row.tied);
        return Rate{above + std::clamp<qint64>(left, 0, row.tied), row.applicants};
    };
    TieBreak tieBreak{whole(group, groupFirst), whole(reference, !groupFirst)};
    tieBreak.fisherP = fisherExact(inUnits(tieBreak.group, group), inUnits(tieBreak.reference, reference));
    return tieBreak;
}

Gap gapOf(const GroupRow& group, const GroupRow& reference, const Cut& cut)
{
    const Rate& ours = group.rate.value();
    const Rate& theirs = reference.rate.value();
    const Rate ourUnits = inUnits(ours, group);
    const Rate theirUnits = inUnits(theirs, reference);
    Gap gap{logRatioInterval(ourUnits, theirUnits), zScore(ourUnits, theirUnits)};
    gap.shortfall = shortfall(ours, theirs);
    gap.smallNumbers = oneChangeReverses(ours, theirs);
    if (cut.splitsTie() && group.tied + reference.tied > 0) {
        const TieBreak worst = breakTie(group, reference, cut, false);
        const TieBreak best = breakTie(group, reference, cut, true);
        gap.extremes = {worst, best};
        const bool gapHolds = isBelow(best.group, best.reference) || isBelow(worst.reference, worst.group);
        gap.fisherP = gapHolds ? std::max(worst.fisherP, best.fisherP) : 1;
    } else {
        gap.fisherP = fisherExact(ourUnits, theirUnits);
    }
    if (gap.fisherP <= significance && isBelow(theirs, ours))
        gap.finding = Finding::HigherSignificant;
    else if (gap.fisherP <= significance)
        gap.finding = group.belowThreshold ? Finding::BelowSignificant : Finding::AboveSignificant;
    else
        gap.finding = group.belowThreshold ? Finding::BelowInconclusive : Finding::NoGapShown;
    return gap;
}

/// Marks the wanted group, or the one with the highest rate and the largest of them in a tie; or says why
/// there is none.
void chooseReference(ImpactTable& table, const Pool& pool, const ImpactSetup& setup, int wanted)
{
    qint64 known = 0;
    for (const GroupRow& group : std::as_const(table.groups))
        known += group.applicants;
    GroupRow* chosen = nullptr;
    GroupRow* highest = nullptr;
    int candidates = 0;
    for (GroupRow& group : table.groups) {
        group.excluded = setup.excludeSmall && group.applicants > 0 && group.applicants * 50 < known;
        if (!group.rate || group.excluded)
            continue;
        ++candidates;
        chosen = group.category == wanted && group.rate->parts > 0 ? &group : chosen;
        if (!highest || isBelow(highest->rate.value(), *group.rate) ||
            (!isBelow(*group.rate, highest->rate.value()) && group.applicants > highest->applicants))
            highest = &group;
    }
    table.rule = chosen ? table.rule : ReferenceRule::Highest;
    if (!pool.cut)
        table.notDefined = pool.notDefined;
    else if (known == 0)
        table.notDefined = {NotDefined::NoCategories};
    else if (candidates < 2)
        table.notDefined = {NotDefined::OneGroup};
    else if (highest->rate.value().parts > 0)
        (chosen ? chosen : highest)->isReference = true;
    else if (setup.selection == Selection::AboveMedian)
        table.notDefined = {NotDefined::NobodyAboveMedian};
    else
        table.notDefined = {NotDefined::NobodySelected};
}

} // namespace

Rate inUnits(const Rate& rate, const GroupRow& group)
{
    const double share = static_cast<double>(group.units) / static_cast<double>(group.applicants);
    return {std::llround(static_cast<double>(rate.parts) * share), group.units, rate.partsInOne};
}

void compareGroups(ImpactTable& table, const Pool& pool, const ImpactSetup& setup, int wanted)
{
    chooseReference(table, pool, setup, wanted);
    const GroupRow* reference = table.reference();
    std::vector<double> pValues;
    for (GroupRow& group : table.groups) {
        if (!reference || !group.rate) {
            group.notDefined = reference ? NotDefined{NotDefined::GroupWithoutOutcome} : table.notDefined;
            continue;
        }
        group.belowThreshold = isBelow(*group.rate, reference->rate.value(), setup.threshold);
        if (group.excluded) {
            group.notDefined = {NotDefined::GroupExcluded};
            continue;
        }
        group.ratio = impactRatio(*group.rate, reference->rate.value());
        if (!group.isReference) {
            group.gap = gapOf(group, *reference, pool.cut.value());
            group.leavesReferenceBelow = group.gap->finding == Finding::HigherSignificant &&
                                         isBelow(reference->rate.value(), *group.rate, setup.threshold);
            pValues.push_back(group.gap->fisherP);
        }
    }
    const std::vector<double> adjusted = holmAdjust(pValues);
    auto next = adjusted.begin();
    for (GroupRow& group : table.groups) {
        if (group.gap)
            group.gap->holmP = *next++;
    }
}

} // namespace twinscope::impact
