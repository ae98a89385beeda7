#include "core/Format.h"
#include "present/audit/Reported.h"
#include "present/blocks/FigureText.h"
#include "present/impact/ImpactBlocks.h"
#include "present/impact/ImpactCharts.h"
#include "present/impact/ImpactText.h"
#include "present/report/AuditParts.h"
#include "present/summary/GroupGaps.h"
#include "present/summary/Summary.h"
#include "store/DesignStore.h"

#include <algorithm>
#include <utility>

namespace twinscope {
namespace {

using namespace impact;

constexpr qsizetype maxPrintedJobs = 25;

bool fails(const GroupRow& group)
{
    return group.gap && group.gap->finding != Finding::NoGapShown &&
           group.gap->finding != Finding::Unfinished;
}

TableData flaggedTable(const QString& title, const ImpactTable& table, const ImpactSetup& setup)
{
    TableData data = printedTable(title, table, setup);
    for (int row = 0; row < table.groups.size(); ++row) {
        if (fails(table.groups[row]))
            data.flagged << row;
    }
    return data;
}

QList<Block> poolBlocks(const ImpactReport& report, const Pool& pool)
{
    const ImpactSetup& setup = report.inputs.setup;
    QList<Block> blocks;
    if (report.pools.size() > 1)
        blocks << Heading{poolTitle(pool)};
    blocks << Paragraph{cutText(report, pool)};
    for (const ImpactTable& table : pool.tables) {
        if (table.groups.isEmpty() && !report.groupingOf(table).doubt)
            continue;
        if (report.groupingOf(table).doubt) {
            if (pool.job.isEmpty())
                blocks << Paragraph{tableCautions(report, table).join(' '), Paragraph::Warning};
            continue;
        }
        blocks << flaggedTable(report.groupingOf(table).title, table, setup);
        for (const QString& caution : tableCautions(report, table))
            blocks << Paragraph{caution, Paragraph::Warning};
        QList<Block> further = tableCharts(report, table) + furtherBlocks(report, pool, table);
        // Charts for each of many jobs would fill a book.
        further.removeIf([&pool](const Block& block) {
            return !pool.job.isEmpty() && std::holds_alternative<Chart>(block);
        });
        blocks += further;
    }
    return blocks;
}

/// The columns that a board needs, and of many groups the reference, those that fail worst and the largest.
TableData briefTable(const ImpactReport& report, const ImpactTable& table, qsizetype mostGroups)
{
    const ImpactSetup& setup = report.inputs.setup;
    ImpactTable kept = table;
    if (table.groups.size() > mostGroups) {
        std::ranges::stable_sort(kept.groups, std::greater(), [](const GroupRow& group) {
            const bool counts = fails(group) && group.applicants >= enoughForAShare;
            return std::tuple(group.isReference, fails(group), counts ? -group.ratio.value_or(1) : -2,
                              group.applicants);
        });
        kept.groups.resize(mostGroups);
    }
    TableData data = flaggedTable(report.groupingOf(table).title, kept, setup);
    data.columns.remove(ZColumn, FindingColumn - ZColumn);
    for (qsizetype index = 0; QList<TableValue> & row : data.rows) {
        row.remove(ZColumn, FindingColumn - ZColumn);
        const GroupRow& group = kept.groups[index++];
        row.last() = rowCells(group, kept, setup).last(); // Without the warnings for statisticians.
        if (group.gap && group.gap->smallNumbers)
            row.last().text += ". " + Tr::tr("One person would reverse it");
    }
    QStringList notes;
    if (const qsizetype more = table.groups.size() - kept.groups.size(); more > 0)
        notes << Tr::tr("The technical appendix has %1 more groups.", nullptr, pluralOf(more))
                     .arg(countText(more));
    if (table.unknown > 0)
        notes << Tr::tr("%1 applicants are in no row, because their group is not known.", nullptr,
                        pluralOf(table.unknown))
                     .arg(countText(table.unknown));
    qint64 withoutOutcome = 0;
    for (const GroupRow& group : table.groups)
        withoutOutcome += group.withoutOutcome;
    if (withoutOutcome > 0)
        notes << Tr::tr("%1 applicants are not counted, because they have no outcome.", nullptr,
                        pluralOf(withoutOutcome))
                     .arg(countText(withoutOutcome));
    data.note = notes.join(' ');
    return data;
}

/// The tables in which a single job or another engine fails, since the main ones would not show it.
QList<Block> furtherFailingTables(const OtherFindings& others)
{
    constexpr qsizetype mostOfEach = 2;
    constexpr qsizetype mostGroups = 6;
    QList<Block> ofEngines;
    QList<Block> ofJobs;
    for (const auto& [report, engine] : others.impact) {
        const bool isMain = &report == &others.impact.first().report;
        const auto add = [&, &of = report](QList<Block>& blocks, const ImpactTable& table,
                                           const QString& setting) {
            TableData data = briefTable(of, table, mostGroups);
            data.title = withSetting(data.title, shortened(setting));
            if (!data.flagged.isEmpty())
                blocks << data;
        };
        for (const ImpactTable& table : isMain ? QList<ImpactTable>() : report.pools.first().tables)
            add(ofEngines, table, engine);
        for (const auto& [job, table] : jobsWithAGap(report))
            add(ofJobs, *table, isMain ? job : withSetting(job, engine));
    }
    return ofEngines.mid(0, mostOfEach) + ofJobs.mid(0, mostOfEach);
}

QList<Block> briefTables(const ImpactReport& report, const QList<Block>& further)
{
    const qsizetype mostTables = further.size() > 2 ? 3 : 4;
    constexpr qsizetype mostGroups = 10;
    const Pool& all = report.pools.first();
    QList<const ImpactTable*> tables;
    for (const ImpactTable& table : all.tables) {
        if (!table.groups.isEmpty())
            tables << &table;
    }
    if (tables.size() > mostTables)
        std::ranges::stable_partition(
            tables, [](const ImpactTable* table) { return std::ranges::any_of(table->groups, fails); });
    QList<Block> blocks{Paragraph{
        (report.inputs.setup.answers && report.inputs.setup.selection == Selection::Decision
             ? Tr::tr("An applicant counts as selected if the verdict was favourable.")
             : cutText(report, all)) +
        ' ' +
        Tr::tr("A shaded row is below %1 of the reference’s rate, or further from it than chance explains.")
            .arg(thresholdText(report.inputs.setup.threshold))}};
    for (const ImpactTable* table : tables.mid(0, mostTables)) {
        blocks << briefTable(report, *table, mostGroups);
        for (const QString& caution : tableCautions(report, *table).mid(0, 2))
            blocks << Paragraph{leadingSentences(caution, 400), Paragraph::Small};
    }
    blocks += further;
    if (tables.size() > mostTables || report.pools.size() > 1)
        blocks << Paragraph{Tr::tr("The technical appendix has the other tables, such as those of each job."),
                            Paragraph::Small};
    if (const QStringList account = accountText(report); !account.isEmpty())
        blocks << Paragraph{account.mid(0, 4).join('\n').left(600), Paragraph::Small};
    return blocks << Paragraph{legalNotice(), Paragraph::Small};
}

} // namespace

Contribution writeImpact(const ReportContext& context)
{
    const Design& design = context.findings.design;
    if (!context.others.whyNoImpact.isEmpty())
        return {.brief = {Paragraph{
                    Tr::tr("The impact tables could not be made. %1").arg(context.others.whyNoImpact),
                    Paragraph::Warning}}};
    if (context.others.impact.isEmpty())
        return {};
    const ImpactReport& report = context.others.impact.first().report;
    const ImpactInputs& inputs = report.inputs;

    Section section;
    section.blocks << Paragraph{
        Tr::tr("The outcomes come from “%1”. Each group's rate is divided by that of its table's "
               "reference group, which gives its impact ratio.")
            .arg(inputs.outcomes->name)};
    if (!design.impact.hasSheetsOf(loadImpactChoices(context.database)))
        section.blocks << Paragraph{Tr::tr("The files behind these tables are not saved in the project, so "
                                           "the section “%1” does not describe them.")
                                        .arg(Tr::tr("Provenance")),
                                    Paragraph::Warning};
    for (const InputDoubt& doubt : report.applicants.tableDoubts()) {
        if (doubt.column == inputs.setup.jobColumn || doubt.kind == InputDoubt::Truth)
            section.blocks << Paragraph{doubt.text, Paragraph::Warning};
    }
    const QList<Block> opening = section.blocks;
    if (const QStringList account = accountText(report); !account.isEmpty())
        section.blocks << Bullets{account};
    QList<const Pool*> pools;
    for (const Pool& pool : report.pools)
        pools << &pool;
    if (pools.size() > 1 + maxPrintedJobs) {
        std::stable_sort(pools.begin() + 1, pools.end(), [](const Pool* one, const Pool* other) {
            return one->applicants > other->applicants;
        });
        section.blocks << Paragraph{
            Tr::tr("Of %1 jobs, the %2 with the most applicants are shown. The Impact "
                   "tables page saves them all as CSV.",
                   nullptr, pluralOf(pools.size() - 1))
                .arg(countText(pools.size() - 1), countText(maxPrintedJobs)),
            Paragraph::Warning};
        pools.resize(1 + maxPrintedJobs);
    }
    for (const Pool* pool : std::as_const(pools))
        section.blocks += poolBlocks(report, *pool);
    for (const auto& [other, engine] : context.others.impact.mid(1))
        section.blocks += QList<Block>{Heading{engine}} + poolBlocks(other, other.pools.first());
    const QStringList titles = columnTitles(inputs.setup);
    const QStringList meanings = columnExplanations(inputs.setup);
    QStringList key;
    for (int column = IntervalColumn; column <= ShortfallColumn; ++column)
        key << Tr::tr("%1: %2").arg(titles[column], meanings[column]);
    section.blocks << Paragraph{key.join(' '), Paragraph::Small}
                   << Paragraph{legalNotice(), Paragraph::Small};

    Contribution contribution{{section}};
    contribution.brief = opening + briefTables(report, furtherFailingTables(context.others));
    contribution.limits << Tr::tr(
        "The impact tables show that groups' outcomes differ, not why. They count only "
        "applicants whose group and outcome were recorded.");
    contribution.partial = report.applicants.isPartial() && !context.findings.hasStoppedEarly();
    return contribution;
}

} // namespace twinscope
