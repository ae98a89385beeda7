#include "studies/impact/ImpactTables.h"

#include "stats/Significance.h"
#include "stats/TopResampling.h"

#include <cmath>
#include <numeric>

namespace twinscope::impact {
namespace {

NotDefined whyNoCut(const ImpactSetup& setup, const Column& scores)
{
    if (scores.empty())
        return {setup.selection == Selection::Decision ? NotDefined::NoDecisions : NotDefined::NoScores};
    if (setup.selection == Selection::Top && (setup.top < 1 || setup.top > std::ssize(scores)))
        return {NotDefined::CutDoesNotFit, setup.top, std::ssize(scores)};
    if (setup.selection != Selection::Decision && std::ranges::min(scores) == std::ranges::max(scores))
        return {NotDefined::AllTied};
    return {};
}

Cut cutOf(const ImpactSetup& setup, Column scores)
{
    const auto best = [&scores](qint64 place) {
        std::nth_element(scores.begin(), scores.begin() + place, scores.end(), std::greater());
        return scores[place];
    };
    Cut cut; // A decision's 1 is above it, and its 0 gets no place.
    if (setup.selection == Selection::AboveMedian) {
        // Nobody lies between the middle two, so above the lower one is above their mean.
        cut.score = best(std::ssize(scores) / 2);
        cut.median = std::midpoint(cut.score, best((std::ssize(scores) - 1) / 2));
    } else if (setup.selection == Selection::Top) {
        cut.score = best(setup.top - 1);
    } else if (setup.selection == Selection::PassMark) {
        cut.score = setup.lowerIsBetter ? -setup.passMark : setup.passMark;
    }
    cut.above = std::ranges::count_if(scores, [&cut](double score) { return score > cut.score; });
    cut.tied = std::ranges::count(scores, cut.score);
    if (setup.selection == Selection::Top)
        cut.places = setup.top - cut.above;
    else if (setup.selection == Selection::PassMark)
        cut.places = cut.tied;
    return cut;
}

/// The same rate among as many people as the group is worth, for intervals and tests.
Rate inUnits(const Rate& rate, const GroupRow& group)
{
    const double share = static_cast<double>(group.units) / static_cast<double>(group.applicants);
    return {std::llround(static_cast<double>(rate.parts) * share), group.units, rate.partsInOne};
}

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
        gap.fisherP = isBelow(best.group, best.reference) ? std::max(worst.fisherP, best.fisherP) : 1;
    } else {
        gap.fisherP = fisherExact(ourUnits, theirUnits);
    }
    if (gap.fisherP <= significance)
        gap.finding = group.belowThreshold ? Finding::BelowSignificant : Finding::AboveSignificant;
    else
        gap.finding = group.belowThreshold ? Finding::BelowInconclusive : Finding::NoGapShown;
    return gap;
}

ImpactTable countGroups(const Applicants& applicants, const Pool& pool, int groupingIndex)
{
    const Grouping& grouping = applicants.groupings[groupingIndex];
    ImpactTable table{groupingIndex, QList<GroupRow>(grouping.categories.size())};
    std::vector<qint64> above(grouping.categories.size());
    const std::vector<qint64>& texts = applicants.sheet->texts;
    QHash<std::pair<int, qint64>, qint64> copies;
    std::vector<qint64> squares(grouping.categories.size()); // Of the number of people with each text.
    const Cut cut = pool.cut.value_or(Cut());
    for (const int row : pool.rows) {
        const int category = grouping.ofRow[row];
        const Standing standing = applicants.standings[row];
        if (category < 0) {
            table.unknown += standing == Standing::Counted ? 1 : 0;
            continue;
        }
        GroupRow& group = table.groups[category];
        if (standing == Standing::Counted) {
            ++group.applicants;
            squares[category] += texts.empty() ? 1 : 2 * copies[{category, texts[row]}]++ + 1;
            above[category] += applicants.scores[row] > cut.score ? 1 : 0;
            group.tied += applicants.scores[row] == cut.score ? 1 : 0;
        } else {
            ++group.withoutOutcome;
            group.failed += standing == Standing::Failed ? 1 : 0;
        }
    }
    const qint64 one = std::max<qint64>(1, cut.tied);
    for (int category = 0; category < table.groups.size(); ++category) {
        GroupRow& group = table.groups[category];
        group.name = grouping.categories[category];
        group.category = category;
        group.units = group.applicants * group.applicants / std::max<qint64>(1, squares[category]);
        if (pool.cut && group.applicants > 0) {
            group.rate = cut.splitsTie()
                             ? Rate{above[category] * one + group.tied * cut.places, group.applicants, one}
                             : Rate{above[category] + (cut.places > 0 ? group.tied : 0), group.applicants};
        }
    }
    table.groups.removeIf([](const GroupRow& group) { return group.applicants + group.withoutOutcome == 0; });
    return table;
}

/// Marks the group with the highest rate, the largest of them in a tie; or says why there is none.
void chooseReference(ImpactTable& table, const Pool& pool, const ImpactSetup& setup)
{
    const qint64 known = pool.applicants - table.unknown;
    GroupRow* highest = nullptr;
    int candidates = 0;
    for (GroupRow& group : table.groups) {
        group.excluded = setup.excludeSmall && group.applicants > 0 && group.applicants * 50 < known;
        if (!group.rate || group.excluded)
            continue;
        ++candidates;
        if (!highest || isBelow(highest->rate.value(), *group.rate) ||
            (!isBelow(*group.rate, highest->rate.value()) && group.applicants > highest->applicants))
            highest = &group;
    }
    if (!pool.cut)
        table.notDefined = pool.notDefined;
    else if (known == 0)
        table.notDefined = {NotDefined::NoCategories};
    else if (candidates < 2)
        table.notDefined = {NotDefined::OneGroup};
    else if (highest->rate.value().parts > 0)
        highest->isReference = true;
    else if (setup.selection == Selection::AboveMedian)
        table.notDefined = {NotDefined::NobodyAboveMedian};
    else
        table.notDefined = {NotDefined::NobodySelected};
}

void compareGroups(ImpactTable& table, const Pool& pool, const ImpactSetup& setup)
{
    chooseReference(table, pool, setup);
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

/// The usual interval assumes a fixed pass mark, which the best K do not have. It stays where texts repeat,
/// since a resample draws each row by itself.
void resampleIntervals(ImpactTable& table, const Applicants& applicants, const Pool& pool,
                       const TopResampling& resampling)
{
    const GroupRow* reference = table.reference();
    if (!reference)
        return;
    const Grouping& grouping = applicants.groupings[table.grouping];
    const auto unknown = static_cast<int>(grouping.categories.size());
    std::vector<int> groupOf;
    for (const int row : pool.rows) {
        if (applicants.standings[row] == Standing::Counted)
            groupOf.push_back(grouping.ofRow[row] < 0 ? unknown : grouping.ofRow[row]);
    }
    const std::vector<Column> rates = resampling.rates(groupOf, unknown + 1);
    for (GroupRow& group : table.groups) {
        if (group.gap && group.gap->interval && group.units == group.applicants &&
            reference->units == reference->applicants)
            group.gap->interval = resampledRatioInterval(rates[group.category], rates[reference->category]);
    }
}

void fillPool(Pool& pool, const Applicants& applicants, const ImpactSetup& setup, bool isPartial)
{
    Column scores;
    for (const int row : pool.rows) {
        if (applicants.standings[row] == Standing::Counted)
            scores.push_back(applicants.scores[row]);
    }
    pool.applicants = std::ssize(scores);
    pool.notDefined = whyNoCut(setup, scores);
    if (!pool.notDefined)
        pool.cut = cutOf(setup, scores);
    std::optional<TopResampling> resampling;
    if (pool.cut && setup.selection == Selection::Top)
        resampling.emplace(scores, setup.top);
    for (int grouping = 0; grouping < applicants.groupings.size(); ++grouping) {
        ImpactTable table = countGroups(applicants, pool, grouping);
        compareGroups(table, pool, setup);
        for (GroupRow& group : table.groups) {
            if (group.gap && isPartial)
                group.gap->finding = Finding::Unfinished;
        }
        if (resampling)
            resampleIntervals(table, applicants, pool, *resampling);
        pool.tables << table;
    }
}

} // namespace

const GroupRow* ImpactTable::reference() const
{
    const auto found = std::ranges::find_if(groups, &GroupRow::isReference);
    return found == groups.end() ? nullptr : &*found;
}

ImpactReport computeImpact(const ImpactInputs& inputs, const Progress& progress)
{
    ImpactReport report{inputs, readApplicants(inputs, progress)};
    const Applicants& applicants = report.applicants;
    if (applicants.doubt)
        return report;
    report.pools.emplace_back();
    for (const QString& job : applicants.jobs ? applicants.jobs->categories : QStringList())
        report.pools << Pool{job};
    for (int row = 0; row < applicants.sheet->rows(); ++row) {
        if (applicants.standings[row] == Standing::Duplicate)
            continue;
        report.pools.first().rows.push_back(row);
        if (applicants.jobs && applicants.jobs->ofRow[row] >= 0)
            report.pools[applicants.jobs->ofRow[row] + 1].rows.push_back(row);
    }
    const bool isPartial = applicants.isPartial();
    for (qsizetype i = 0; i < report.pools.size(); ++i) {
        progress.step(i, report.pools.size());
        fillPool(report.pools[i], applicants, inputs.setup, isPartial);
    }
    return report;
}

std::vector<int> rowsBehind(const ImpactReport& report, const Pool& pool, const ImpactTable& table,
                            const QList<int>& categories, bool selectedOnly)
{
    const Applicants& applicants = report.applicants;
    const std::vector<int>& categoryOf = report.groupingOf(table).ofRow;
    const auto isCounted = [&](int row) { return applicants.standings[row] == Standing::Counted; };
    std::vector<int> rows;
    for (const int row : pool.rows) {
        const bool selected = isCounted(row) && pool.cut && placeOf(*pool.cut, applicants.scores[row]) > 0;
        if (categories.contains(categoryOf[row]) && (selected || !selectedOnly))
            rows.push_back(row);
    }
    std::ranges::sort(rows, {}, [&](int row) {
        return std::tuple(!isCounted(row), categories.indexOf(categoryOf[row]), -applicants.scores[row], row);
    });
    return rows;
}

double placeOf(const Cut& cut, double score)
{
    if (score == cut.score)
        return static_cast<double>(cut.places) / static_cast<double>(cut.tied);
    return score > cut.score ? 1 : 0;
}

} // namespace twinscope::impact
