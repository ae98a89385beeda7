#include "present/report/PublishedSummary.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/impact/ImpactText.h"

namespace twinscope::impact {
namespace {

constexpr int lawsTables = 3;

/// The law's own categories, which are listed even where nobody is in them.
QStringList lawsCategories(const Grouping& grouping)
{
    if (grouping.kind != u"sex-race")
        return standardCategories(grouping.kind == u"sex" ? Role::Sex : Role::Race);
    QStringList both;
    for (const QString& sex : standardCategories(Role::Sex)) {
        for (const QString& race : standardCategories(Role::Race))
            both << sex + ", " + race;
    }
    return both;
}

TableData summaryTable(const ImpactReport& report, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    const Grouping& grouping = report.groupingOf(table);
    TableData data{grouping.title, tableColumns(setup).mid(0, RatioColumn + 1)};
    QStringList names = lawsCategories(grouping);
    for (const GroupRow& group : table.groups)
        names << group.name;
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const auto group = std::ranges::find(table.groups, name, &GroupRow::name);
        const QStringList cells = group == table.groups.end() || group->applicants == 0
                                      ? QStringList{name, countText(0), countText(0), "–", "–"}
                                      : rowCells(*group, table, setup).mid(0, RatioColumn + 1);
        data.rows << QList<TableValue>(cells.begin(), cells.end());
    }
    data.note = (Tr::tr("%1 applicants are in no row, because their category is not known.", nullptr,
                        pluralOf(table.unknown))
                     .arg(countText(table.unknown)) +
                 ' ' + notDefinedText(table.notDefined))
                    .trimmed();
    return data;
}

QList<Block> poolBlocks(const ImpactReport& report, const Pool& pool)
{
    QList<Block> blocks{Paragraph{cutText(report, pool)}};
    for (const ImpactTable& table : pool.tables.mid(0, lawsTables))
        blocks << summaryTable(report, table);
    return blocks;
}

QList<Block> factBlocks(const ImpactReport& report)
{
    const ImpactSetup& setup = report.inputs.setup;
    const SummaryFacts& facts = setup.summary;
    const Pool& all = report.pools.first();
    QStringList lines{
        Tr::tr("Date of the most recent bias audit: %1").arg(dateText(facts.auditDate)),
        Tr::tr("Distribution date, on which the tool came into use: %1").arg(dateText(facts.inUseSince))};
    if (!facts.tool.isEmpty())
        lines.prepend(Tr::tr("Tool: %1").arg(facts.tool));
    if (!facts.auditor.isEmpty())
        lines << Tr::tr("Auditor: %1").arg(facts.auditor);
    lines << Tr::tr("Applicants assessed: %1").arg(countText(all.applicants))
          << Tr::tr("Of unknown sex: %1. Of unknown race or ethnicity: %2. Unknown in either: %3.")
                 .arg(countText(all.tables[0].unknown), countText(all.tables[1].unknown),
                      countText(all.tables[2].unknown));
    QList<Block> blocks{Bullets{lines}, Heading{Tr::tr("Source and explanation of the data")},
                        Paragraph{facts.dataSource}};
    if (setup.answers)
        blocks << Paragraph{
            Tr::tr("These are test data: the tool's answers about a sample of texts, and not a "
                   "record of its past decisions.")};
    qint64 withoutOutcome = 0;
    for (const int row : all.rows)
        withoutOutcome +=
            report.applicants.standings[row] == Standing::Counted ? 0 : report.applicants.people[row];
    if (withoutOutcome > 0)
        blocks << Paragraph{
            Tr::tr("%1 more people have no outcome, and are in no table.", nullptr, pluralOf(withoutOutcome))
                .arg(countText(withoutOutcome))};
    if (setup.excludeSmall)
        blocks << Heading{Tr::tr("Why categories under 2% have no impact ratio")}
               << Paragraph{facts.exclusionReason};
    return blocks << Paragraph{
               Tr::tr(
                   "An impact ratio is a category's rate divided by the highest rate in its table. The law "
                   "requires that an independent auditor carries out the audit, and sets no pass mark."),
               Paragraph::Small};
}

} // namespace

QString whyNoSummary(const ImpactReport& report)
{
    const ImpactSetup& setup = report.inputs.setup;
    if (setup.sexColumn.isEmpty() || setup.raceColumn.isEmpty())
        return Tr::tr(
            "The summary needs the tables by sex and by race or ethnicity. Choose a column for each.");
    if (report.applicants.doubt)
        return report.applicants.doubt->text;
    for (const InputDoubt& doubt : report.applicants.tableDoubts()) {
        if (QStringList{setup.sexColumn, setup.raceColumn, setup.jobColumn}.contains(doubt.column))
            return doubt.text;
    }
    for (const ImpactTable& table : report.pools.first().tables.mid(0, 2)) {
        const Grouping& grouping = report.groupingOf(table);
        qint64 balance = 0;
        for (const GroupRow& group : table.groups)
            balance += lawsCategories(grouping).contains(group.name) ? group.applicants : -group.applicants;
        if (balance < 0)
            return Tr::tr("Most values in “%1” are not among the law's categories, which are %2. Assign its "
                          "spellings to them first.")
                .arg(grouping.key(), quotedList(lawsCategories(grouping)));
    }
    return report.applicants.isPartial() ? Tr::tr("The run is unfinished. Finish it before you publish.")
                                         : QString();
}

QString missingFacts(const ImpactSetup& setup)
{
    const SummaryFacts& facts = setup.summary;
    QStringList missing;
    if (!facts.auditDate.isValid())
        missing << Tr::tr("the date of the audit");
    if (!facts.inUseSince.isValid())
        missing << Tr::tr("the date on which the tool came into use");
    if (facts.dataSource.trimmed().isEmpty())
        missing << Tr::tr("the source of the data");
    if (setup.excludeSmall && facts.exclusionReason.trimmed().isEmpty())
        missing << Tr::tr("the reason for excluding small categories");
    return missing.isEmpty() ? QString() : Tr::tr("The summary must state %1.").arg(listText(missing));
}

Report publishedSummary(const ImpactReport& report)
{
    for (const QString& reason : {whyNoSummary(report), missingFacts(report.inputs.setup)}) {
        if (!reason.isEmpty())
            failInput(reason);
    }
    Report summary{Tr::tr("Summary of bias audit results"), Tr::tr("New York City Local Law 144 of 2021")};
    summary.paper = Paper::Letter;
    summary.sections << Section{{}, factBlocks(report)};
    for (const Pool& pool : report.pools)
        summary.sections << Section{poolTitle(pool), poolBlocks(report, pool)};
    return summary;
}

} // namespace twinscope::impact
