#include "cli/ImpactSetupFlags.h"

#include "cli/ResultsCommand.h"
#include "cli/RunCommand.h"
#include "cli/ValueFlags.h"
#include "present/impact/ImpactText.h"
#include "store/AnswerStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/impact/Bands.h"
#include "studies/impact/Scores.h"
#include "tables/TableFile.h"
#include "tables/TextSource.h"

#include <QFileInfo>

#include <cmath>
#include <limits>

namespace twinscope {
namespace {

using namespace impact;

const QStringList groupFlags{"group", "sex", "race", "band"};
const QStringList outcomeFlags{"selected", "not-selected", "stage", "score"};
const QStringList answerFlags{"task", "engine", "wording", "order"};

void requireFittingFlags(const Arguments& arguments, bool isProject)
{
    for (const auto& [one, other] :
         {std::pair("selected", "score"), std::pair("stage", "score"), std::pair("applicants", "score"),
          std::pair("not-selected", "score"), std::pair("top", "pass-mark"), std::pair("count", "applicants"),
          std::pair("count", "not-selected"), std::pair("lower-is-better", "higher-is-better")}) {
        if (arguments.has(one) && arguments.has(other))
            failUsage(Tr::tr("Give either --%1 or --%2, not both.").arg(one, other));
    }
    if (arguments.has("not-selected") && arguments.has("selected") == arguments.has("applicants"))
        failUsage(
            Tr::tr("--not-selected names a column of numbers, and needs either --applicants or --selected."));
    if (!arguments.has("score") &&
        arguments.hasAny({"top", "pass-mark", "lower-is-better", "higher-is-better"}))
        failUsage(Tr::tr("--top, --pass-mark, --lower-is-better and --higher-is-better need --score."));
    if (isProject)
        return;
    if (!arguments.hasAny(outcomeFlags))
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
         groupFlags + outcomeFlags +
             QStringList{"count", "applicants", "truth", "job", "id-column", "demographics-id"}) {
        for (const QString& value : arguments.values(flag))
            options.expectedColumns << (flag == u"band" ? value.left(value.lastIndexOf(u'=')) : value);
    }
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

void applyCountFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    const auto choose = [&](const QString& flag, RowKind kind) {
        const QString name = arguments.value(flag);
        setup.countColumn = name.isEmpty() ? name : inputs.outcomes->require(name).name;
        setup.rowKind = name.isEmpty() ? RowKind::Person : kind;
    };
    setup.emptyIsZero = setup.emptyIsZero || arguments.has("empty-is-zero");
    if (arguments.has("count"))
        choose("count", RowKind::Unstated);
    else if (arguments.has("applicants"))
        choose("applicants", arguments.has("not-selected") ? RowKind::ApplicantsAndRejected
                                                           : RowKind::ApplicantsAndSelected);
    else if (arguments.has("not-selected"))
        choose("not-selected", RowKind::RejectedAndSelected);
}

void applyOutcomeFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    if (arguments.hasAny(outcomeFlags)) {
        const QString last = arguments.has("score")      ? "score"
                             : arguments.has("selected") ? "selected"
                                                         : "not-selected";
        setup.stageColumns.clear();
        for (const QString& name :
             arguments.values("stage") + arguments.values(last).mid(arguments.values(last).size() - 1))
            setup.stageColumns << (setup.answers ? name : inputs.outcomes->require(name).name);
        setup.stageColumns.removeDuplicates();
        setup.outcomeColumn = setup.stageColumns.takeLast();
        setup.meanings.remove(setup.outcomeColumn);
        setup.lowerIsBetter = arguments.has("lower-is-better");
        setup.directionStated = arguments.has("higher-is-better");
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
    if (const auto truth = arguments.optionalValue("truth"))
        setup.truthColumn =
            inputs.outcomes->find(*truth) ? inputs.outcomes->find(*truth)->name : columnNamed(*truth, inputs);
    if (arguments.has("truth-value") && setup.truthColumn.isEmpty())
        failUsage(Tr::tr("--truth-value needs --truth."));
}

void applyBandFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    for (const QString& band : arguments.values("band")) {
        const qsizetype sign = band.lastIndexOf(u'=');
        const auto starts = bandStartsIn(band.mid(sign + 1));
        if (sign < 1 || !starts || starts->size() >= maxCategories)
            failUsage(
                Tr::tr("--band takes a column and the numbers at which its bands start, such as age=40 or "
                       "age=30,40,50, and not “%1”.")
                    .arg(band));
        const QString column = columnNamed(band.left(sign).trimmed(), inputs);
        setup.bands[column] = *starts;
        if (!setup.otherColumns.contains(column))
            setup.otherColumns << column;
    }
    setup.ageOn = arguments.optionalValue("age-on").value_or(setup.ageOn);
    if (arguments.has("date-order"))
        setup.dayFirst = arguments.oneOf("date-order", {"day-first", "month-first"}) == "day-first";
}

void applySummaryFlags(const Arguments& arguments, SummaryFacts& facts)
{
    for (const auto& [flag, text] :
         {std::pair("tool", &facts.tool), std::pair("auditor", &facts.auditor),
          std::pair("data-source", &facts.dataSource), std::pair("exclusion-reason", &facts.exclusionReason)})
        *text = arguments.optionalValue(flag).value_or(*text);
    for (const auto& [flag, date] :
         {std::pair("audit-date", &facts.auditDate), std::pair("in-use-since", &facts.inUseSince)}) {
        if (!arguments.has(flag))
            continue;
        *date = QDate::fromString(arguments.value(flag), Qt::ISODate);
        if (!date->isValid())
            failUsage(
                Tr::tr("--%1 takes a date such as 2026-03-31, not “%2”.").arg(flag, arguments.value(flag)));
    }
}

void applyGroupFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    if (arguments.hasAny({"group", "sex", "race"})) {
        setup.sexColumn = columnNamed(arguments.value("sex"), inputs);
        setup.raceColumn = columnNamed(arguments.value("race"), inputs);
        setup.otherColumns.clear();
        for (const QString& column : arguments.values("group"))
            setup.otherColumns << columnNamed(column, inputs);
    }
    applyBandFlags(arguments, inputs);
    setup.jobColumn = arguments.optionalValue("job").value_or(setup.jobColumn);
    for (const auto& [written, category] : mappingsFrom(arguments)) {
        const QStringList groups = QStringList{setup.sexColumn, setup.raceColumn} + setup.otherColumns;
        const auto [columns, spelling] = scoped(written, groups + QStringList{setup.jobColumn}, inputs);
        for (const QString& column : columns.size() == 1 ? columns : groups)
            setup.categories[column][groupKey(spelling.trimmed())] = category;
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

} // namespace

ImpactInputs impactInputsFrom(const Arguments& arguments)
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
    applyCountFlags(arguments, inputs);
    applyOutcomeFlags(arguments, inputs);
    applyValueFlags(arguments, inputs);
    applyGroupFlags(arguments, inputs);
    applySummaryFlags(arguments, setup.summary);
    return inputs;
}

void applyReferenceFlags(const Arguments& arguments, const Applicants& applicants, ImpactSetup& setup)
{
    if (arguments.has("reference"))
        setup.references.clear();
    for (const QString& text : arguments.values("reference")) {
        QStringList offered;
        bool found = text.isEmpty();
        for (const Grouping& grouping : applicants.groupings) {
            const bool isScoped =
                text.contains(u':') && labelKey(text.section(u':', 0, 0)) == labelKey(grouping.key());
            const int category = grouping.find(isScoped ? text.section(u':', 1) : text);
            if (category >= 0)
                setup.references[grouping.key()] = grouping.categories[category];
            found = found || category >= 0 || grouping.doubt;
            offered += grouping.categories;
        }
        if (!found)
            failUsage(Tr::tr("--reference “%1” is in no table. The groups are %2.")
                          .arg(text, quotedList(offered, 24)));
    }
}

} // namespace twinscope
