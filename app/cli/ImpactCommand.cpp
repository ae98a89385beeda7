#include "cli/FailOn.h"
#include "cli/ImpactFlags.h"
#include "cli/ImpactSetupFlags.h"
#include "cli/PrintBlocks.h"
#include "cli/RunCommand.h"
#include "core/Files.h"
#include "present/impact/ImpactBlocks.h"
#include "present/impact/ImpactExport.h"
#include "present/impact/ImpactJson.h"
#include "present/impact/ImpactText.h"
#include "present/report/PublishedSummary.h"
#include "report/ReportFile.h"
#include "store/DesignStore.h"
#include "store/Project.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

using namespace impact;

void printImpactTable(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    if (report.groupingOf(table).doubt)
        return;
    const ImpactSetup& setup = report.inputs.setup;
    QList<QStringList> rows{columnTitles(setup)};
    for (const GroupRow& group : table.groups) {
        rows << rowCells(group, table, setup);
        rows.last().last() = (QStringList{rows.last().last()} + rowWarnings(group)).join(". ");
    }
    for (int column = GroupColumn; column < FindingColumn; ++column) {
        qsizetype width = 0;
        for (const QStringList& row : std::as_const(rows))
            width = std::max(width, row[column].size());
        for (QStringList& row : rows)
            row[column] =
                column == GroupColumn ? row[column].leftJustified(width) : row[column].rightJustified(width);
    }
    printLine('\n' + report.groupingOf(table).title + ". " + tableHeadline(table, setup));
    for (const QStringList& row : std::as_const(rows))
        printLine("  " + row.join("  "));
    printLine("  " + Tr::tr("Unknown category, in no rate: %L1.").arg(table.unknown));
    for (const QString& note : tableNotes(table, setup) + tableCautions(report, table))
        printLine("  " + note);
    for (const TableData& further : furtherTables(report, pool, table)) {
        printTable(further);
        printLine("  " + further.note);
    }
}

/// `places` are the job and the stage, as far as there are any.
void addBelow(QStringList& below, const ImpactTable& table, QStringList places)
{
    places.removeAll(QString());
    const auto add = [&](const QString& name) {
        below << (places.isEmpty() ? name : name + " (" + places.join(", ") + ')');
    };
    for (const GroupRow& group : table.groups) {
        if (group.ratio && group.belowThreshold)
            add(group.name);
    }
    // Choosing the disadvantaged group as the reference must not pass a test.
    if (std::ranges::any_of(table.groups, &GroupRow::leavesReferenceBelow))
        add(table.reference()->name);
}

ExitCode judgeImpact(const ImpactReport& report)
{
    if (report.applicants.isPartial())
        return judgeRatios({}, false);
    QStringList below;
    bool allDefined = report.applicants.tableDoubts().isEmpty();
    for (const impact::Pool& pool : report.pools) {
        for (const ImpactTable& table : pool.tables) {
            allDefined = allDefined && (!table.notDefined || !pool.job.isEmpty());
            addBelow(below, table, {pool.job});
            for (qsizetype index = 0; const ImpactTable& stage : table.stages)
                addBelow(below, stage, {pool.job, report.applicants.stages[index++].column});
        }
    }
    return judgeRatios(below, allDefined);
}

QString withRemedy(const impact::InputDoubt& doubt)
{
    return (doubt.text + ' ' + remedyFor(doubt)).trimmed();
}

/// Throws Failure, unless the doubt only leaves `--fail-on` with nothing to judge yet.
ExitCode stopAtDoubt(const Arguments& arguments, const ImpactReport& report, bool judged)
{
    const impact::InputDoubt& doubt = report.applicants.doubt.value();
    if (doubt.kind != impact::InputDoubt::Unasked)
        failInput(withRemedy(doubt));
    const Design design =
        orThrow(readProject(arguments.operand(), [](Database& database) { return loadDesign(database); }));
    const QString message =
        doubt.text + ' ' +
        runAdvice(arguments.operand(), *design.engine(report.inputs.setup.answers.value().engine));
    if (!judged)
        failInput(message);
    printNote(message);
    return judgeRatios({}, false);
}

void printImpact(const ImpactReport& report)
{
    printLine(Tr::tr("Adverse-impact tables of “%1”.").arg(report.inputs.outcomes->name));
    for (const Pool& pool : report.pools) {
        if (report.pools.size() > 1)
            printLine("\n== " + poolTitle(pool));
        printLine(cutText(report, pool));
        for (const ImpactTable& table : pool.tables)
            printImpactTable(report, pool, table);
    }
    printLine('\n' + legalNotice());
}

void saveSummary(const ImpactReport& report, const QString& path)
{
    const ReportFormat format = orThrow(reportFormatOf(path));
    if (const QString missing = missingFacts(report.inputs.setup); !missing.isEmpty())
        failUsage(
            missing + ' ' +
            Tr::tr("The flags are --audit-date, --in-use-since, --data-source and --exclusion-reason."));
    writeReport(publishedSummary(report), path, format);
}

ExitCode showImpact(const Arguments& arguments)
{
    const bool judged = failsOn(arguments, "ratio");
    ImpactInputs inputs = impactInputsFrom(arguments);
    Applicants applicants = readApplicants(inputs);
    if (!applicants.doubt)
        applyReferenceFlags(arguments, applicants, inputs.setup);
    const ImpactReport report = computeImpact(inputs, std::move(applicants));
    if (report.applicants.doubt)
        return stopAtDoubt(arguments, report, judged);
    for (const QString& line : accountText(report))
        printNote(line);
    if (arguments.has("csv"))
        orThrow(writeFile(arguments.value("csv"), impactCsv(report)));
    if (arguments.has("summary"))
        saveSummary(report, arguments.value("summary"));
    if (arguments.has("json")) {
        for (const ImpactTable& table : report.pools.first().tables) {
            for (const QString& caution :
                 report.groupingOf(table).doubt ? QStringList() : tableCautions(report, table))
                printNote(caution);
        }
        printJson(impactJson(report));
    } else {
        printImpact(report);
    }
    // The other tables are out by now. A question still fails the command, since it has an answer.
    QStringList questions;
    for (const impact::InputDoubt& doubt : report.applicants.tableDoubts()) {
        if (doubt.kind == impact::InputDoubt::TooManyGroups)
            printNote(Tr::tr("A table could not be made. %1").arg(withRemedy(doubt)));
        else
            questions << withRemedy(doubt);
    }
    if (!questions.isEmpty())
        failInput(questions.join(u'\n'));
    return judged ? judgeImpact(report) : Done;
}

} // namespace

Command impactCommand()
{
    return {"impact", "TABLE", Tr::tr("Print the regulators' adverse-impact tables of recorded outcomes."),
            impactFlags(), showImpact};
}

} // namespace twinscope
