#include "core/Format.h"
#include "present/impact/ImpactBlocks.h"
#include "present/impact/ImpactCharts.h"
#include "present/impact/ImpactText.h"
#include "present/report/AuditParts.h"
#include "present/report/Reported.h"
#include "store/DesignStore.h"
#include "store/Project.h"

#include <algorithm>
#include <utility>

namespace twinscope {
namespace {

using namespace impact;

constexpr qsizetype maxPrintedJobs = 25;

QList<Block> poolBlocks(const ImpactReport& report, const Pool& pool)
{
    const ImpactSetup& setup = report.inputs.setup;
    QList<Block> blocks;
    if (report.pools.size() > 1)
        blocks << Heading{poolTitle(pool)};
    blocks << Paragraph{cutText(report, pool)};
    for (const ImpactTable& table : pool.tables) {
        if (report.groupingOf(table).doubt) {
            if (pool.job.isEmpty())
                blocks << Paragraph{tableCautions(report, table).join(' '), Paragraph::Warning};
            continue;
        }
        blocks << printedTable(report.groupingOf(table).title, table, setup);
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

Contribution withoutTables(const QString& reason)
{
    const QString text = Tr::tr("The impact tables could not be made. %1").arg(reason);
    return {{Section{.blocks = {Paragraph{text, Paragraph::Warning}}}}, {text}};
}

} // namespace

Contribution writeImpact(const ReportContext& context)
{
    const Design& design = context.findings.design;
    const Result<ImpactInputs> loaded = guarded(
        context.database, [&] { return loadImpactInputs(context.database, design, context.progress); });
    if (!loaded && loaded.error().kind == ErrorKind::Input)
        return withoutTables(loaded.error().message);
    const ImpactInputs inputs = orThrow(loaded);
    if (!inputs.hasSource())
        return {};
    const ImpactReport report = computeImpact(inputs, context.progress);
    if (report.applicants.doubt)
        return withoutTables(report.applicants.doubt->text);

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
    if (const QStringList account = accountText(report); !account.isEmpty())
        section.blocks << Bullets{account};
    for (const InputDoubt& doubt : report.applicants.tableDoubts()) {
        if (doubt.column == inputs.setup.jobColumn || doubt.kind == InputDoubt::Truth)
            section.blocks << Paragraph{doubt.text, Paragraph::Warning};
    }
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
    const QStringList titles = columnTitles(inputs.setup);
    const QStringList meanings = columnExplanations(inputs.setup);
    QStringList key;
    for (int column = IntervalColumn; column <= ShortfallColumn; ++column)
        key << Tr::tr("%1: %2").arg(titles[column], meanings[column]);
    section.blocks << Paragraph{key.join(' '), Paragraph::Small}
                   << Paragraph{legalNotice(), Paragraph::Small};

    Contribution contribution{{section}};
    for (const ImpactTable& table : report.pools.first().tables) {
        if (table.grouping >= 3 && std::ranges::none_of(table.groups, [](const GroupRow& group) {
                return group.gap && group.gap->finding == Finding::BelowSignificant;
            }))
            continue;
        const QString title = report.groupingOf(table).title;
        contribution.headlines << (inputs.setup.answers ? Tr::tr("%1, in the engine's answers: %2")
                                                        : Tr::tr("%1, in the recorded outcomes: %2"))
                                      .arg(title, (QStringList{tableHeadline(table, inputs.setup)} +
                                                   tableCautions(report, table))
                                                      .join(' '));
    }
    contribution.limits << Tr::tr(
        "The impact tables show that groups' outcomes differ, not why. They count only "
        "applicants whose group and outcome were recorded.");
    contribution.partial = report.applicants.isPartial();
    return contribution;
}

} // namespace twinscope
