#include "studies/impact/ImpactTables.h"

#include "stats/TopResampling.h"
#include "studies/impact/ErrorRates.h"
#include "studies/impact/Gaps.h"
#include "studies/impact/JobsTogether.h"

#include <numeric>

namespace twinscope::impact {
namespace {

NotDefined whyNoCut(const ImpactSetup& setup, const Column& scores)
{
    if (scores.empty())
        return {NotDefined::NoScores};
    if (setup.selection == Selection::Top && (setup.top < 1 || setup.top > std::ssize(scores)))
        return {NotDefined::CutDoesNotFit, setup.top, std::ssize(scores)};
    if (std::ranges::min(scores) == std::ranges::max(scores))
        return {NotDefined::AllTied};
    return {};
}

Cut cutOf(const ImpactSetup& setup, Column scores)
{
    const auto best = [&scores](qint64 place) {
        std::nth_element(scores.begin(), scores.begin() + place, scores.end(), std::greater());
        return scores[place];
    };
    Cut cut;
    if (setup.selection == Selection::AboveMedian) {
        // Nobody lies between the middle two, so above the lower one is above their mean.
        cut.score = best(std::ssize(scores) / 2);
        cut.median = std::midpoint(cut.score, best((std::ssize(scores) - 1) / 2));
    } else if (setup.selection == Selection::Top) {
        cut.score = best(setup.top - 1);
    } else {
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

/// The counts of the whole process, or of one stage.
ImpactTable countGroups(const Applicants& applicants, const Pool& pool, int groupingIndex,
                        const Stage* stage = nullptr)
{
    const Grouping& grouping = applicants.groupings[groupingIndex];
    ImpactTable table{groupingIndex, QList<GroupRow>(grouping.categories.size())};
    std::vector<qint64> above(grouping.categories.size());
    const std::vector<qint64>& texts = applicants.sheet->texts;
    QHash<std::pair<int, qint64>, qint64> copies;
    std::vector<qint64> squares(grouping.categories.size()); // Of the number of people with each text.
    const Cut cut = pool.cut.value_or(Cut());
    const std::vector<int>& selected = stage ? stage->passed : applicants.selected;
    for (const int row : pool.rows) {
        const int category = grouping.ofRow[row];
        const Standing standing = stage ? Standing::Counted : applicants.standings[row];
        const int people = stage ? stage->entered[row] : applicants.people[row];
        if (category < 0 || people == 0) {
            table.unknown += standing == Standing::Counted ? people : 0;
            continue;
        }
        GroupRow& group = table.groups[category];
        if (standing != Standing::Counted) {
            group.withoutOutcome += people;
            group.failed += standing == Standing::Failed ? people : 0;
            continue;
        }
        group.applicants += people;
        squares[category] += texts.empty() ? people : 2 * copies[{category, texts[row]}]++ + 1;
        if (selected.empty()) {
            above[category] += applicants.scores[row] > cut.score ? people : 0;
            group.tied += applicants.scores[row] == cut.score ? people : 0;
        } else {
            above[category] += selected[row];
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

/// Each group's rate in every resample of the best K, by category.
std::vector<Column> resampledRates(const Grouping& grouping, const Applicants& applicants, const Pool& pool,
                                   const TopResampling& resampling)
{
    const auto unknown = static_cast<int>(grouping.categories.size());
    std::vector<int> groupOf;
    for (const int row : pool.rows) {
        if (applicants.standings[row] == Standing::Counted)
            groupOf.insert(groupOf.end(), applicants.people[row],
                           grouping.ofRow[row] < 0 ? unknown : grouping.ofRow[row]);
    }
    return resampling.rates(groupOf, unknown + 1);
}

/// The usual interval assumes a fixed pass mark, which the best K do not have. It stays where texts repeat,
/// since a resample draws each row by itself.
void resampleIntervals(ImpactTable& table, const std::vector<Column>& rates)
{
    const GroupRow* reference = table.reference();
    for (GroupRow& group : table.groups) {
        if (group.gap && group.gap->interval && group.units == group.applicants &&
            reference->units == reference->applicants)
            group.gap->interval = resampledRatioInterval(rates[group.category], rates[reference->category]);
    }
}

/// The category that the user chose as the reference, or -1. Sex by race takes the two that were chosen.
int chosenReference(const Grouping& grouping, const ImpactSetup& setup)
{
    QStringList names;
    for (const QString& column : grouping.columns)
        names << setup.references.value(column);
    const QString name = setup.references.value(grouping.key(), names.contains(u"") ? "" : names.join(", "));
    return name.isEmpty() ? -1 : grouping.find(name);
}

/// The largest group, if the table's reference is a handful and that group is at least twice its size; or -1.
int steadierReference(const ImpactTable& table)
{
    const GroupRow* reference = table.reference();
    if (!reference || table.rule != ReferenceRule::Highest || reference->applicants >= handful)
        return -1;
    const GroupRow& largest = *std::ranges::max_element(table.groups, {}, &GroupRow::applicants);
    return largest.applicants >= 2 * reference->applicants ? largest.category : -1;
}

/// Makes the tables of one pool after another.
class Tabulator
{
public:
    Tabulator(const Applicants& applicants, const ImpactSetup& setup)
        : m_applicants(applicants), m_setup(setup), m_isPartial(applicants.isPartial())
    {
        for (const Grouping& grouping : applicants.groupings)
            m_chosen << chosenReference(grouping, setup);
    }

    void fill(Pool& pool) const
    {
        std::optional<TopResampling> resampling;
        if (m_setup.selection == Selection::Decision) {
            countDecisions(pool);
        } else if (const Column scores = cutScores(pool); pool.cut && m_setup.selection == Selection::Top) {
            resampling.emplace(scores, m_setup.top);
        }
        for (int index = 0; index < m_applicants.groupings.size(); ++index) {
            const Grouping& grouping = m_applicants.groupings[index];
            ImpactTable& table = pool.tables.emplace_back(ImpactTable{index});
            if (grouping.doubt) {
                table.notDefined = {NotDefined::NotMade};
                continue;
            }
            table = tableOf(pool, index);
            if (resampling && table.reference()) {
                const std::vector<Column> rates = resampledRates(grouping, m_applicants, pool, *resampling);
                resampleIntervals(table, rates);
                for (ImpactTable& other : table.beside)
                    resampleIntervals(other, rates);
            }
        }
        addErrorRates(pool, m_applicants);
    }

private:
    void countDecisions(Pool& pool) const
    {
        Cut cut; // A decision's 1 is above it, and its 0 gets no place.
        for (const int row : pool.rows) {
            if (m_applicants.standings[row] == Standing::Counted) {
                pool.applicants += m_applicants.people[row];
                cut.above += m_applicants.selected[row];
            }
        }
        if (pool.applicants > 0)
            pool.cut = cut;
        else
            pool.notDefined = {NotDefined::NoDecisions};
    }

    /// Returns one score for each person.
    Column cutScores(Pool& pool) const
    {
        Column scores;
        for (const int row : pool.rows) {
            if (m_applicants.standings[row] == Standing::Counted)
                scores.insert(scores.end(), m_applicants.people[row], m_applicants.scores[row]);
        }
        pool.applicants = std::ssize(scores);
        pool.notDefined = whyNoCut(m_setup, scores);
        if (!pool.notDefined)
            pool.cut = cutOf(m_setup, scores);
        return scores;
    }

    ImpactTable compared(ImpactTable table, const Pool& pool, ReferenceRule rule, int reference) const
    {
        table.rule = rule;
        compareGroups(table, pool, m_setup, reference);
        for (GroupRow& group : table.groups) {
            if (group.gap && m_isPartial)
                group.gap->finding = Finding::Unfinished;
        }
        return table;
    }

    ImpactTable tableOf(const Pool& pool, int index) const
    {
        const bool isLaws = keepsLawsRule(m_applicants.groupings[index], m_setup);
        const int own = isLaws ? -1 : m_chosen[index];
        const ImpactTable counts = countGroups(m_applicants, pool, index);
        ImpactTable table = compared(counts, pool, ReferenceRule::Chosen, own);
        const bool hasChosen = isLaws && m_chosen[index] >= 0;
        const int second = hasChosen ? m_chosen[index] : steadierReference(table);
        if (second >= 0 && table.reference() && table.reference()->category != second) {
            ImpactTable other =
                compared(counts, pool, hasChosen ? ReferenceRule::Chosen : ReferenceRule::Largest, second);
            if (other.rule != ReferenceRule::Highest)
                table.beside.push_back(std::move(other));
        }
        for (const Stage& stage : m_applicants.stages) {
            table.stages.push_back(
                compared(countGroups(m_applicants, pool, index, &stage), pool, ReferenceRule::Chosen, own));
        }
        return table;
    }

    const Applicants& m_applicants;
    const ImpactSetup& m_setup;
    bool m_isPartial;
    QList<int> m_chosen; ///< For each grouping.
};

} // namespace

const GroupRow* ImpactTable::reference() const
{
    const auto found = std::ranges::find_if(groups, &GroupRow::isReference);
    return found == groups.end() ? nullptr : &*found;
}

ImpactReport computeImpact(const ImpactInputs& inputs, const Progress& progress)
{
    return computeImpact(inputs, readApplicants(inputs, progress), progress);
}

ImpactReport computeImpact(const ImpactInputs& inputs, Applicants read, const Progress& progress)
{
    ImpactReport report{inputs, std::move(read)};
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
    const Tabulator tabulator(applicants, inputs.setup);
    for (qsizetype i = 0; i < report.pools.size(); ++i) {
        progress.step(i, report.pools.size());
        tabulator.fill(report.pools[i]);
    }
    compareAcrossJobs(report);
    return report;
}

bool keepsLawsRule(const Grouping& grouping, const ImpactSetup& setup)
{
    return grouping.kind != u"other" && !setup.sexColumn.isEmpty() && !setup.raceColumn.isEmpty();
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

double selectedIn(const Applicants& applicants, const Cut& cut, int row)
{
    return applicants.selected.empty() ? applicants.people[row] * placeOf(cut, applicants.scores[row])
                                       : applicants.selected[row];
}

double placeOf(const Cut& cut, double score)
{
    if (score == cut.score && cut.tied > 0)
        return static_cast<double>(cut.places) / static_cast<double>(cut.tied);
    return score > cut.score ? 1 : 0;
}

} // namespace twinscope::impact
