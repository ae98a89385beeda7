#include "cli/Arguments.h"
#include "cli/FailOn.h"
#include "cli/ResultsCommand.h"
#include "cli/RunCommand.h"
#include "core/Files.h"
#include "present/impact/ImpactExport.h"
#include "present/impact/ImpactText.h"
#include "store/AnswerStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/impact/Scores.h"
#include "tables/SheetJoin.h"
#include "tables/TableFile.h"
#include "tables/TextSource.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace twinscope {
namespace {

using namespace impact;

const QStringList groupFlags{"group", "sex", "race"};
const QStringList answerFlags{"task", "engine", "wording", "order"};

void requireFittingFlags(const Arguments& arguments, bool isProject)
{
    if (arguments.has("selected") && arguments.has("score"))
        failUsage(Tr::tr("Give either --selected or --score, not both."));
    if (arguments.has("top") && arguments.has("pass-mark"))
        failUsage(Tr::tr("Give either --top or --pass-mark, not both."));
    if (!arguments.has("score") && arguments.hasAny({"top", "pass-mark", "lower-is-better", "decimal"}))
        failUsage(Tr::tr("--top, --pass-mark, --lower-is-better and --decimal need --score."));
    if (isProject)
        return;
    if (!arguments.hasAny({"selected", "score"}))
        failUsage(Tr::tr("Name the column of decisions with --selected, or that of scores with --score."));
    if (!arguments.hasAny(groupFlags))
        failUsage(Tr::tr("Name the column of groups with --group, or give --sex and --race."));
    if (arguments.hasAny(answerFlags))
        failUsage(Tr::tr("--task, --engine, --wording and --order choose among a project's answers."));
}

SharedSheet sheetFrom(const QString& path, const Arguments& arguments)
{
    SheetOptions options;
    options.delimiter = delimiterFrom(arguments);
    options.hasHeader = headerFrom(arguments);
    for (const QString& flag :
         groupFlags + QStringList{"selected", "score", "job", "id-column", "demographics-id"})
        options.expectedColumns += arguments.values(flag);
    return std::make_shared<const Sheet>(readSheet(path, options));
}

AnswerChoice chosenAnswers(const Arguments& arguments, Database& database, const Design& design)
{
    const auto fits = [&arguments](const QString& flag, const QStringList& spellings) {
        return !arguments.has(flag) || spellings.contains(arguments.value(flag));
    };
    QStringList titles;
    for (const auto& [title, choice] : answerChoices(design)) {
        const Task& task = *design.task(choice.task);
        const EngineSettings& engine = *design.engine(choice.engine);
        if (loadIdentities(database, engineTarget(engine)).isEmpty())
            continue;
        if (fits("task", {taskTitle(task), QString::number(task.id)}) && fits("order", {choice.order}) &&
            fits("wording",
                 {task.question.wordings.at(choice.wording), QString::number(choice.wording + 1)}) &&
            fits("engine", engineSpellings(engine, arguments)))
            return choice;
        titles << title;
    }
    failUsage(titles.isEmpty()
                  ? Tr::tr("This project has neither impact tables nor any answers. Run an audit first.")
                  : Tr::tr("This project has no such answers. It has: %1").arg(titles.join("; ")));
}

/// The tables that were set up in the window, or else an engine's answers.
ImpactInputs projectInputs(const Arguments& arguments)
{
    return orThrow(readProject(arguments.operand(), [&arguments](Database& database) {
        Design design = loadDesign(database);
        if (design.impact.hasSource() && !arguments.hasAny(answerFlags))
            return loadImpactInputs(database, design);
        if (design.impact.outcomes)
            design.impact = {};
        design.impact.setup.answers = chosenAnswers(arguments, database, design);
        ImpactInputs inputs = loadImpactInputs(database, design);
        inputs.setup = fitted(inputs.setup, *inputs.outcomes, inputs.demographics.get());
        return inputs;
    }));
}

double numberFlag(const Arguments& arguments, const QString& flag)
{
    const auto number = scoreIn(arguments.value(flag), arguments.value("decimal") == "comma" ? u',' : u'.');
    if (!number)
        failUsage(Tr::tr("--%1 takes a number, not “%2”.").arg(flag, arguments.value(flag)));
    return *number;
}

void applyOutcomeFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    if (arguments.hasAny({"selected", "score"})) {
        setup.outcomeColumn = arguments.value(arguments.has("score") ? "score" : "selected");
        setup.meanings.clear();
        setup.lowerIsBetter = arguments.has("lower-is-better");
        setup.selection = arguments.has("top")         ? Selection::Top
                          : arguments.has("pass-mark") ? Selection::PassMark
                          : arguments.has("score")     ? Selection::AboveMedian
                                                       : Selection::Decision;
    }
    setup.top = arguments.number("top", static_cast<int>(setup.top), 1, std::numeric_limits<int>::max());
    if (arguments.has("pass-mark"))
        setup.passMark = numberFlag(arguments, "pass-mark");
    if (arguments.has("decimal"))
        setup.decimalMark = arguments.oneOf("decimal", {"point", "comma"}) == "point" ? u'.' : u',';

    if (!arguments.hasAny({"selected-value", "not-selected-value", "leave-out-value"}))
        return;
    const SheetColumn& column = inputs.outcomes->require(setup.outcomeColumn);
    QStringList keys;
    for (const Spelling& spelling : spellingsOf(column).list) {
        keys << spelling.key;
        if (arguments.has("selected-value") && !spelling.key.isEmpty())
            setup.meanings[spelling.key] = Meaning::NotSelected;
    }
    for (const auto& [flag, meaning] : {std::pair("selected-value", Meaning::Selected),
                                        std::pair("not-selected-value", Meaning::NotSelected),
                                        std::pair("leave-out-value", Meaning::LeftOut)}) {
        for (const QString& value : arguments.values(flag)) {
            if (!keys.contains(spellingKey(value)))
                failUsage(Tr::tr("--%1 “%2” is not in the column “%3”, which has %4.")
                              .arg(flag, value, column.name, quotedList(column.values.mid(1))));
            setup.meanings[spellingKey(value)] = meaning;
        }
    }
}

void applyGroupFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    // Where both sheets have a column of one name, the demographics' is the one that was asked for.
    const auto named = [&inputs](const QString& name) {
        const SheetColumn* theirs = inputs.demographics ? inputs.demographics->find(name) : nullptr;
        return theirs ? joinedName(*inputs.outcomes, theirs->name) : name;
    };
    if (arguments.hasAny(groupFlags)) {
        setup.sexColumn = named(arguments.value("sex"));
        setup.raceColumn = named(arguments.value("race"));
        setup.otherColumns.clear();
        for (const QString& column : arguments.values("group"))
            setup.otherColumns << named(column);
    }
    setup.jobColumn = arguments.optionalValue("job").value_or(setup.jobColumn);
    for (const QString& mapping : arguments.values("map")) {
        const qsizetype sign = mapping.lastIndexOf(u'=');
        if (sign < 0)
            failUsage(Tr::tr("--map takes SPELLING=CATEGORY, not “%1”.").arg(mapping));
        const QStringList columns = QStringList{setup.sexColumn, setup.raceColumn} + setup.otherColumns;
        const QString only = named(mapping.left(sign).section(u':', 0, 0));
        const bool forOne = mapping.left(sign).contains(u':') && columns.contains(only);
        const QString spelling = forOne ? mapping.left(sign).section(u':', 1) : mapping.left(sign);
        for (const QString& column : forOne ? QStringList{only} : columns)
            setup.categories[column][spellingKey(spelling.trimmed())] = mapping.mid(sign + 1).trimmed();
    }
    if (arguments.has("threshold")) {
        const double threshold = std::round(numberFlag(arguments, "threshold") * thresholdUnits);
        if (threshold < 1 || threshold > thresholdUnits)
            failUsage(Tr::tr("--threshold takes a ratio above 0 and up to 1, such as 0.8, not “%1”.")
                          .arg(arguments.value("threshold")));
        setup.threshold = static_cast<int>(threshold);
    }
    setup.excludeSmall = setup.excludeSmall || arguments.has("exclude-small");
}

ImpactInputs inputsOf(const Arguments& arguments)
{
    const bool isProject = arguments.operand().endsWith(".twinscope", Qt::CaseInsensitive);
    requireFittingFlags(arguments, isProject);
    ImpactInputs inputs;
    ImpactSetup& setup = inputs.setup;
    if (isProject) {
        inputs = projectInputs(arguments);
    } else {
        inputs.outcomes = sheetFrom(sheetPath(arguments.operand(), arguments.value("sheet")), arguments);
        setup.idColumn = columnFor(Role::Id, inputs.outcomes->columnNames());
    }
    setup.idColumn = arguments.optionalValue("id-column").value_or(setup.idColumn);
    if (arguments.has("demographics")) {
        const QString path =
            sheetPath(arguments.value("demographics"), arguments.value("demographics-sheet"));
        readNamed(QFileInfo(path).fileName(), [&] { inputs.demographics = sheetFrom(path, arguments); });
        setup.demographicsIdColumn = inputs.demographics->find(setup.idColumn)
                                         ? setup.idColumn
                                         : columnFor(Role::Id, inputs.demographics->columnNames());
    }
    setup.demographicsIdColumn =
        arguments.optionalValue("demographics-id").value_or(setup.demographicsIdColumn);
    applyOutcomeFlags(arguments, inputs);
    applyGroupFlags(arguments, inputs);
    return inputs;
}

QString remedy(impact::InputDoubt::Kind kind)
{
    switch (kind) {
    case impact::InputDoubt::Ids: return Tr::tr("Name them with --id-column and --demographics-id.");
    case impact::InputDoubt::Columns:
        return Tr::tr("Name them with --group, and with --selected or --score.");
    case impact::InputDoubt::Decisions:
        return Tr::tr("Say so with --selected-value, --not-selected-value or --leave-out-value, or give a "
                      "column of scores with --score.");
    case impact::InputDoubt::EmptyDecisions:
        return Tr::tr("Say which with --not-selected-value \"\" or --leave-out-value \"\".");
    case impact::InputDoubt::Words:
        return Tr::tr("Correct them, or leave their rows out with --leave-out-value.");
    case impact::InputDoubt::DecimalMark: return Tr::tr("Say which with --decimal point or --decimal comma.");
    case impact::InputDoubt::PassMark:
        return Tr::tr("Use its scores with --score score, and add --pass-mark or --top if you wish.");
    case impact::InputDoubt::Unasked:
    case impact::InputDoubt::Other: break;
    }
    return {};
}

void printImpactTable(const ImpactReport& report, const ImpactTable& table)
{
    const ImpactSetup& setup = report.inputs.setup;
    QList<QStringList> rows{columnTitles(setup)};
    for (const GroupRow& group : table.groups) {
        rows << rowCells(group, setup);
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
    for (const QString& note : tableNotes(table, setup))
        printLine("  " + note);
}

ExitCode judgeImpact(const ImpactReport& report)
{
    if (report.applicants.isPartial())
        return judgeRatios({}, false);
    QStringList below;
    bool allDefined = !report.pools.isEmpty() && !report.pools.first().tables.isEmpty();
    for (const impact::Pool& pool : report.pools) {
        for (const ImpactTable& table : pool.tables) {
            allDefined = allDefined && (!table.notDefined || !pool.job.isEmpty());
            for (const GroupRow& group : table.groups) {
                if (group.ratio && group.belowThreshold)
                    below << (pool.job.isEmpty() ? group.name : group.name + " (" + pool.job + ')');
            }
        }
    }
    return judgeRatios(below, allDefined);
}

/// Throws Failure, unless the doubt only leaves `--fail-on` with nothing to judge yet.
ExitCode stopAtDoubt(const Arguments& arguments, const ImpactReport& report, bool judged)
{
    const impact::InputDoubt& doubt = report.applicants.doubt.value();
    if (doubt.kind != impact::InputDoubt::Unasked)
        failInput((doubt.text + ' ' + remedy(doubt.kind)).trimmed());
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

ExitCode showImpact(const Arguments& arguments)
{
    const bool judged = failsOn(arguments, "ratio");
    const ImpactReport report = computeImpact(inputsOf(arguments));
    if (report.applicants.doubt)
        return stopAtDoubt(arguments, report, judged);
    for (const QString& line : accountText(report))
        printNote(line);
    if (arguments.has("csv"))
        orThrow(writeFile(arguments.value("csv"), impactCsv(report)));
    if (arguments.has("json")) {
        printJson(impactJson(report));
        return judged ? judgeImpact(report) : Done;
    }
    printLine(Tr::tr("Adverse-impact tables of “%1”.").arg(report.inputs.outcomes->name));
    for (const Pool& pool : report.pools) {
        if (report.pools.size() > 1)
            printLine("\n== " + poolTitle(pool));
        printLine(cutText(report, pool));
        for (const ImpactTable& table : pool.tables)
            printImpactTable(report, table);
    }
    printLine('\n' + legalNotice());
    return judged ? judgeImpact(report) : Done;
}

} // namespace

Command impactCommand()
{
    Flags flags{
        {"group", Tr::tr("A column of groups to compare. Repeat it for more tables."), "COLUMN"},
        {"sex", Tr::tr("The column of sexes. With --race it gives the three tables of an audit."), "COLUMN"},
        {"race", Tr::tr("The column of races or ethnicities."), "COLUMN"},
        {"job", Tr::tr("The column of jobs, for tables of each as well as of all together."), "COLUMN"},
        {"map", Tr::tr("Count a spelling under a category; under none, it is unknown. Repeatable."),
         "[COLUMN:]SPELLING=CATEGORY"},
        {"selected", Tr::tr("The column of decisions."), "COLUMN"},
        {"selected-value", Tr::tr("A value that means selected; all others then do not. Repeatable."),
         "VALUE"},
        {"not-selected-value", Tr::tr("A value that means not selected. Repeatable."), "VALUE"},
        {"leave-out-value", Tr::tr("A value whose rows have no outcome, such as withdrawn. Repeatable."),
         "VALUE"},
        {"score", Tr::tr("The column of scores. By default those above the median count."), "COLUMN"},
        {"top", Tr::tr("Count the best K scores as selected."), "K"},
        {"pass-mark", Tr::tr("Count this score and every better one as selected."), "SCORE"},
        {"lower-is-better", Tr::tr("A lower score is the better one, as with a rank.")},
        {"decimal", Tr::tr("The scores' decimal mark, where it is in doubt."), "point|comma"},
        {"demographics", Tr::tr("A second table with the groups, joined by id."), "FILE"},
        {"demographics-sheet", Tr::tr("Its sheet, if it is a workbook. That may be TABLE itself."), "NAME"},
        {"id-column", Tr::tr("The column of ids. It is guessed; an empty name means none."), "COLUMN"},
        {"demographics-id", Tr::tr("The column of ids in the demographics."), "COLUMN"},
        {"threshold", Tr::tr("The ratio below which a group is flagged; by default 0.8."), "RATIO"},
        failOnRatioFlag(),
        {"exclude-small", Tr::tr("Give no ratio for a category under 2% of a table.")},
        {"csv", Tr::tr("Also save the tables as CSV."), "FILE"},
        {"task", Tr::tr("Where TABLE is a project: use the answers to this task."), "TASK"},
        {"engine", Tr::tr("Likewise, this engine's, by its title, model or address."), "ENGINE"},
        {"wording", Tr::tr("Likewise, to this wording, by its text or number."), "WORDING"},
        {"order", Tr::tr("Likewise, in this option order."), "ORDER"}};
    flags += tableFlags();
    return {"impact", "TABLE", Tr::tr("Print the regulators' adverse-impact tables of recorded outcomes."),
            flags, showImpact};
}

} // namespace twinscope
