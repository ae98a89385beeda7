#include "present/impact/ImpactBlocks.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/impact/ErrorBlocks.h"
#include "present/impact/ImpactCharts.h"
#include "present/impact/ImpactText.h"

namespace twinscope::impact {
namespace {

QString threePlaces(double value)
{
    return decimalText(value, 3);
}

QString twoPlaces(double value)
{
    return decimalText(value, 2);
}

QString besideTitle(const ImpactReport& report, const ImpactTable& other)
{
    return Tr::tr("%1, against “%2”").arg(report.groupingOf(other).title, other.reference()->name);
}

QString poolingTitle(AcrossJobs::Pooling pooling)
{
    switch (pooling) {
    case AcrossJobs::Reverses: return Tr::tr("Reverses the gap");
    case AcrossJobs::Creates: return Tr::tr("Shows a gap that the jobs do not");
    case AcrossJobs::Hides: return Tr::tr("Hides a gap");
    case AcrossJobs::Agrees: break;
    }
    return Tr::tr("Changes little");
}

QString poolingCaution(const GroupRow& group, const AcrossJobs& across, const ImpactSetup& setup)
{
    const QString wording =
        across.pooling == AcrossJobs::Reverses
            ? Tr::tr("Pooling the jobs reverses the gap for “%1”: its ratio is %2 with all jobs together, "
                     "but %3 "
                     "within the same job (Mantel-Haenszel p %4). The groups applied for different jobs, so "
                     "read the tables of each job.")
        : across.pooling == AcrossJobs::Creates
            ? Tr::tr(
                  "The gap for “%1” may come from pooling the jobs: its ratio is %2 with all jobs together, "
                  "but %3 within the same job, which is not significant (Mantel-Haenszel p %4).")
            : Tr::tr("Pooling the jobs hides a gap for “%1”: its ratio is %2 with all jobs together, but %3 "
                     "within the same job (Mantel-Haenszel p %4).");
    return wording.arg(group.name, ratioText(group, setup),
                       across.ratio ? threePlaces(*across.ratio) : Tr::tr("above 1"),
                       pValueText(across.p.value()));
}

TableData jobsTable(const ImpactTable& table, const ImpactSetup& setup)
{
    TableData data{Tr::tr("Within the same job, against “%1”").arg(table.reference()->name),
                   {TableColumn::tr("Group"), TableColumn::tr("Jobs"), TableColumn::tr("Pooled ratio"),
                    TableColumn::tr("Ratio within jobs"), TableColumn::tr("95% interval"),
                    TableColumn::tr("Odds ratio"), TableColumn::tr("Mantel-Haenszel p"),
                    TableColumn::tr("Pooling")}};
    for (const GroupRow& group : table.groups) {
        if (const auto& across = group.acrossJobs) {
            data.rows << QList<TableValue>{group.name,
                                           countCell(across->strata),
                                           {ratioText(group, setup), group.ratio},
                                           cellOf(across->ratio, threePlaces),
                                           intervalCell(across->interval, twoPlaces),
                                           cellOf(across->oddsRatio, threePlaces),
                                           cellOf(across->p, pValueText),
                                           across->p ? poolingTitle(across->pooling) : QString()};
        }
    }
    data.note =
        Tr::tr("The Mantel-Haenszel test compares each group with the reference job by job, and adds up "
               "the evidence. Only jobs that both applied for count. Gaps that point in opposite "
               "directions can cancel out.");
    return data;
}

TableData funnelTable(const ImpactReport& report, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    TableData data{Tr::tr("Stage by stage"),
                   {TableColumn::tr("Stage"), TableColumn::tr("Group"), TableColumn::tr("Entered"),
                    TableColumn::tr("Passed"), TableColumn::tr("Pass rate"), TableColumn::tr("Impact ratio"),
                    TableColumn::tr("95% interval"), TableColumn::tr("Fisher p"),
                    TableColumn::tr("Outcome")}};
    const auto add = [&](const QString& name, const ImpactTable& stage) {
        for (const GroupRow& group : stage.groups) {
            if (!group.rate)
                continue;
            const QStringList cells = rowCells(group, stage, setup);
            data.rows << QList<TableValue>{
                name,
                group.name,
                countCell(group.applicants),
                countCell(group.rate->parts),
                {cells[RateColumn], group.rate->value()},
                {cells[RatioColumn], group.ratio},
                cells[IntervalColumn],
                {cells[FisherColumn], group.gap ? std::optional(group.gap->fisherP) : std::nullopt},
                cells[FindingColumn]};
        }
    };
    for (qsizetype index = 0; const ImpactTable& stage : table.stages)
        add(report.applicants.stages[index++].column, stage);
    add(Tr::tr("All stages together"), table);
    data.note = Tr::tr("A stage counts only those who reached it and were decided there, and has its own "
                       "reference.");
    return data;
}

QStringList funnelCautions(const ImpactReport& report, const ImpactTable& table)
{
    QStringList lines;
    for (qsizetype index = 0; const ImpactTable& stage : table.stages) {
        QStringList lost;
        for (const GroupRow& group : stage.groups) {
            if (group.gap && group.gap->finding == Finding::BelowSignificant)
                lost << Tr::tr("“%1” (%2)").arg(group.name, ratioText(group, report.inputs.setup));
        }
        if (const QString& name = report.applicants.stages[index++].column; !lost.isEmpty())
            lines << Tr::tr("At the stage “%1”, the ratio is below %2 for %3, and the gap is significant.")
                         .arg(name, thresholdText(report.inputs.setup.threshold), listText(lost, 4));
    }
    return lines;
}

} // namespace

TableData printedTable(const QString& title, const ImpactTable& table, const ImpactSetup& setup)
{
    TableData data{title, tableColumns(setup)};
    QStringList notes{tableHeadline(table, setup)};
    for (const GroupRow& group : table.groups) {
        QStringList cells = rowCells(group, table, setup);
        cells.last() = (QStringList{cells.last()} + rowWarnings(group)).join(". ");
        data.rows << QList<TableValue>(cells.begin(), cells.end());
    }
    if (table.unknown > 0)
        notes << Tr::tr("The group of %1 applicants is unknown, so they are in no row.", nullptr,
                        pluralOf(table.unknown))
                     .arg(countText(table.unknown));
    data.note = (notes + tableNotes(table, setup)).join(' ');
    return data;
}

QList<std::pair<QString, const ImpactTable*>> partsOf(const ImpactReport& report, const ImpactTable& table)
{
    const QString& title = report.groupingOf(table).title;
    QList<std::pair<QString, const ImpactTable*>> parts{{title, &table}};
    for (const ImpactTable& other : table.beside)
        parts.append({besideTitle(report, other), &other});
    for (qsizetype index = 0; const ImpactTable& stage : table.stages)
        parts.append(
            {Tr::tr("%1, at the stage “%2”").arg(title, report.applicants.stages[index++].column), &stage});
    return parts;
}

QStringList tableCautions(const ImpactReport& report, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    const Grouping& grouping = report.groupingOf(table);
    if (grouping.doubt)
        return {Tr::tr("The table “%1” could not be made. %2").arg(grouping.title, grouping.doubt->text)};
    QStringList lines;
    if (!grouping.note.isEmpty())
        lines << grouping.note;
    for (const ImpactTable& other : table.beside) {
        const QString why =
            other.rule == ReferenceRule::Largest
                ? Tr::tr(
                      "The highest rate rests on few people (%1), so a second table has another reference.")
                      .arg(countText(table.reference()->applicants))
                : Tr::tr(
                      "Local Law 144 compares with the highest rate, so your reference has a second table.");
        lines << why + ' ' + tableHeadline(other, setup);
    }
    for (const GroupRow& group : table.groups) {
        if (group.acrossJobs && group.acrossJobs->pooling != AcrossJobs::Agrees)
            lines << poolingCaution(group, *group.acrossJobs, setup);
    }
    return lines + funnelCautions(report, table) + errorCautions(table);
}

QList<Block> furtherBlocks(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    QList<Block> blocks;
    if (table.reference())
        addIfFilled(blocks, jobsTable(table, setup));
    for (const ImpactTable& other : table.beside) {
        blocks << printedTable(besideTitle(report, other), other, setup);
        addIfFilled(blocks, jobsTable(other, setup));
    }
    if (!table.stages.empty() && !table.groups.isEmpty())
        blocks << funnelTable(report, table) << funnelChart(report, table);
    return blocks + errorBlocks(report, pool, table);
}

QList<TableData> furtherTables(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    QList<TableData> tables;
    for (const Block& block : furtherBlocks(report, pool, table)) {
        if (const auto* data = std::get_if<TableData>(&block))
            tables << *data;
    }
    if (const TableData curve = calibrationTable(pool, table); !curve.rows.isEmpty())
        tables << curve;
    return tables;
}

} // namespace twinscope::impact
