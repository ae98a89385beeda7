#include "cli/ImpactFlags.h"

#include "cli/FailOn.h"
#include "cli/ResultsCommand.h"
#include "cli/RunCommand.h"
#include "present/impact/ImpactText.h"
#include "store/AnswerStore.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/impact/Bands.h"
#include "studies/impact/GroupWords.h"
#include "studies/impact/Scores.h"
#include "tables/SheetJoin.h"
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

/// The column as its sheet spells it. Where both sheets have one of that name, the demographics' is the one
/// that was asked for.
QString columnNamed(const QString& name, const ImpactInputs& inputs)
{
    if (const SheetColumn* theirs = inputs.demographics ? inputs.demographics->find(name) : nullptr)
        return joinedName(*inputs.outcomes, theirs->name);
    if (inputs.demographics && inputs.demographics->find(name + " (1)"))
        inputs.demographics->require(name); // It says which columns have that name.
    const SheetColumn* ours = inputs.outcomes->find(name);
    return ours ? ours->name : name;
}

/// Splits "COLUMN:VALUE", if it starts with one of these columns. Otherwise the value is for all of them.
std::pair<QStringList, QString> scoped(const QString& text, const QStringList& columns,
                                       const ImpactInputs& inputs)
{
    const QString name = text.section(u':', 0, 0);
    for (const QString& column : columns) {
        if (text.contains(u':') && !column.isEmpty() &&
            (labelKey(column) == labelKey(name) || column == columnNamed(name, inputs)))
            return {{column}, text.section(u':', 1)};
    }
    return {columns, text};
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

const SheetColumn& columnOf(const QString& name, const ImpactInputs& inputs)
{
    const bool isOurs = inputs.outcomes->find(name) || !inputs.demographics;
    return (isOurs ? inputs.outcomes : inputs.demographics)->require(name);
}

/// Gives each value of the flag this meaning. A value that names no column is for those that have it, but
/// not for one that understands it while another does not.
void applyMeaning(const Arguments& arguments, const QString& flag, Meaning meaning,
                  const QStringList& columns, ImpactInputs& inputs)
{
    for (const QString& text : arguments.values(flag)) {
        const auto [names, value] = scoped(text, columns, inputs);
        QStringList offered;
        QStringList understanding;
        QStringList asking;
        for (const QString& name : names) {
            const QList<Spelling> spellings = readDecisions(columnOf(name, inputs), {}).list;
            offered += columnOf(name, inputs).values.mid(1, 20);
            const auto found = std::ranges::find(spellings, spellingKey(value), &Spelling::key);
            // The true outcome takes what is meant for decisions only if none of them has it.
            const bool isMeant = name != inputs.setup.truthColumn || (understanding + asking).isEmpty();
            if (found != spellings.end() && isMeant)
                (found->meaning ? understanding : asking) << name;
        }
        offered.removeDuplicates();
        if (understanding.isEmpty() && asking.isEmpty())
            failUsage(Tr::tr("--%1 “%2” is not in the column %3, which has %4.")
                          .arg(flag, value, quotedList(names), quotedList(offered)));
        if (asking.size() > 1 && plainYesOrNo(spellingKey(value)))
            failUsage(Tr::tr("“%1” could mean different things in %2. Name the column, as in --%3 \"%4:%1\".")
                          .arg(value, quotedList(asking), flag, asking.first()));
        for (const QString& name : asking.isEmpty() ? understanding : asking)
            inputs.setup.meanings[name][spellingKey(value)] = meaning;
    }
}

/// Once a flag names a value that means "selected", the column's other values do not. But whoever names only
/// unknown words is answering a question, and may not mean that "Hired" is a rejection.
void settleOtherValues(const QString& name, ImpactInputs& inputs)
{
    const bool isTruth = name == inputs.setup.truthColumn;
    QMap<QString, Meaning>& meanings = inputs.setup.meanings[name];
    const QStringList named = meanings.keys(Meaning::Selected);
    const auto isNumber = [](const QString& key) { return scoreIn(key, u'.').has_value(); };
    const bool namesNumbers = std::ranges::all_of(named, isNumber);
    QStringList favourable;
    bool namesKnown = false;
    for (const Spelling& spelling : readDecisions(columnOf(name, inputs), {}).list) {
        namesKnown = namesKnown || (named.contains(spelling.key) && spelling.meaning);
        const bool isUnknown =
            isTruth && (statesNoGroup(spelling.key) || (namesNumbers && !isNumber(spelling.key)));
        if (meanings.contains(spelling.key) || spelling.key.isEmpty() || isUnknown)
            continue;
        if (spelling.meaning == Meaning::Selected && !isNumber(spelling.key))
            favourable << spelling.text;
        meanings[spelling.key] = Meaning::NotSelected;
    }
    if (!namesKnown && !favourable.isEmpty())
        failUsage(Tr::tr("The column “%1” also has %2. Name those too, with --%3 or --not-selected-value.")
                      .arg(name, quotedList(favourable), isTruth ? "truth-value" : "selected-value"));
}

void applyValueFlags(const Arguments& arguments, ImpactInputs& inputs)
{
    ImpactSetup& setup = inputs.setup;
    const QStringList decisions = setup.stageColumns + QStringList{setup.outcomeColumn};
    const QStringList all =
        setup.truthColumn.isEmpty() ? decisions : decisions + QStringList{setup.truthColumn};
    const auto saved = std::exchange(setup.meanings, {});
    applyMeaning(arguments, "selected-value", Meaning::Selected, decisions, inputs);
    applyMeaning(arguments, "truth-value", Meaning::Selected, {setup.truthColumn}, inputs);
    const QStringList named = setup.meanings.keys();
    applyMeaning(arguments, "not-selected-value", Meaning::NotSelected, all, inputs);
    applyMeaning(arguments, "keep-value", Meaning::NotSelected, decisions, inputs);
    applyMeaning(arguments, "leave-out-value", Meaning::LeftOut, all, inputs);
    for (const QString& name : named)
        settleOtherValues(name, inputs);
    const auto flagged = std::exchange(setup.meanings, saved);
    for (const auto& [column, meanings] : flagged.asKeyValueRange())
        setup.meanings[column].insert(meanings);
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
    for (const QString& mapping : arguments.values("map")) {
        const qsizetype sign = mapping.lastIndexOf(u'=');
        if (sign < 0)
            failUsage(Tr::tr("--map takes SPELLING=CATEGORY, not “%1”.").arg(mapping));
        const QStringList groups = QStringList{setup.sexColumn, setup.raceColumn} + setup.otherColumns;
        const auto [columns, spelling] =
            scoped(mapping.left(sign), groups + QStringList{setup.jobColumn}, inputs);
        for (const QString& column : columns.size() == 1 ? columns : groups)
            setup.categories[column][groupKey(spelling.trimmed())] = mapping.mid(sign + 1).trimmed();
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

QString remedyFor(const impact::InputDoubt& doubt)
{
    switch (doubt.kind) {
    case impact::InputDoubt::Counts:
        return Tr::tr("If so, add --count \"%1\". If each row is one person, add --count \"\".")
            .arg(doubt.column);
    case impact::InputDoubt::CountedOutcomes:
        return Tr::tr("For numbers of people, give two of --applicants, --selected and --not-selected. For "
                      "codes, give --count and --selected-value.");
    case impact::InputDoubt::NumbersSelected:
        return Tr::tr("Give scores with --score. For numbers of people, add --applicants or --not-selected.");
    case impact::InputDoubt::EmptyCounts: return Tr::tr("If it is nobody, add --empty-is-zero.");
    case impact::InputDoubt::MissingCodes: return Tr::tr("Say which with --leave-out-value or --keep-value.");
    case impact::InputDoubt::Total:
        return Tr::tr("If it is not, add --map \"%1:%2=%2\".").arg(doubt.column, doubt.value);
    case impact::InputDoubt::Truth:
        return Tr::tr("Name them with --truth-value, and any that mean “not known” with --leave-out-value.");
    case impact::InputDoubt::Direction:
        return Tr::tr("Say which with --lower-is-better or --higher-is-better.");
    case impact::InputDoubt::Groups:
        return Tr::tr(
            "Give each a category with --map \"VALUE=CATEGORY\", or make it unknown with --map \"VALUE=\".");
    case impact::InputDoubt::DateOrder:
        return Tr::tr("Say which with --date-order day-first or --date-order month-first.");
    case impact::InputDoubt::TooManyGroups:
        return Tr::tr("Choose a column of categories, or cut numbers into bands with --band.");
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
    case impact::InputDoubt::AgeDay:
    case impact::InputDoubt::Unasked:
    case impact::InputDoubt::Other: break;
    }
    return {};
}

Flags impactFlags()
{
    Flags flags{
        {"group", Tr::tr("A column of groups to compare. Repeat it for more tables."), "COLUMN"},
        {"sex", Tr::tr("The column of sexes. With --race it gives the three tables of an audit."), "COLUMN"},
        {"race", Tr::tr("The column of races or ethnicities."), "COLUMN"},
        {"job", Tr::tr("The column of jobs, for tables of each as well as of all together."), "COLUMN"},
        {"map", Tr::tr("Count a spelling under a category; under none, it is unknown. Repeatable."),
         "[COLUMN:]SPELLING=CATEGORY"},
        {"band",
         Tr::tr(
             "A table by bands of a number or a birth date, which start at these values. Ages are cut at 40 "
             "by default. Repeatable."),
         "COLUMN=40[,50]"},
        {"age-on", Tr::tr("The day on which birth dates become ages, or the column that holds it."),
         "DATE|COLUMN"},
        {"date-order", Tr::tr("How to read 01/02/2024, where it is in doubt."), "day-first|month-first"},
        {"reference",
         Tr::tr("The group to compare with, in place of the one with the highest rate. Repeatable."),
         "[COLUMN:]GROUP"},
        {"count", Tr::tr("The column that says how many people a row stands for; an empty name means one."),
         "COLUMN"},
        {"applicants",
         Tr::tr("The column with the number of applicants. --selected and --stage then name numbers too."),
         "COLUMN"},
        {"not-selected", Tr::tr("The column with the number who were not selected."), "COLUMN"},
        {"empty-is-zero", Tr::tr("Among numbers of people, an empty cell or a dash is 0.")},
        {"selected", Tr::tr("The column of decisions."), "COLUMN"},
        {"stage", Tr::tr("A column of decisions at one stage of a funnel. Repeat it in their order."),
         "COLUMN"},
        {"truth", Tr::tr("The column of true outcomes, for error rates and calibration."), "COLUMN"},
        {"truth-value", Tr::tr("A value in it that marks those who deserved selection. Repeatable."),
         "VALUE"},
        {"selected-value", Tr::tr("A value that means selected; all others then do not. Repeatable."),
         "VALUE"},
        {"not-selected-value", Tr::tr("A value that means not selected. Repeatable."), "VALUE"},
        {"leave-out-value", Tr::tr("A value whose rows have no outcome, such as withdrawn. Repeatable."),
         "VALUE"},
        {"score", Tr::tr("The column of scores. By default those above the median count."), "COLUMN"},
        {"keep-value", Tr::tr("A number such as 999 that is a real score. Repeatable."), "VALUE"},
        {"top", Tr::tr("Count the best K scores as selected."), "K"},
        {"pass-mark", Tr::tr("Count this score and every better one as selected."), "SCORE"},
        {"lower-is-better", Tr::tr("A lower score is the better one, as with a rank.")},
        {"higher-is-better",
         Tr::tr("A higher score is the better one, whatever the column's name suggests.")},
        {"decimal", Tr::tr("The scores' decimal mark, where it is in doubt."), "point|comma"},
        {"demographics", Tr::tr("A second table with the groups, joined by id."), "FILE"},
        {"demographics-sheet", Tr::tr("Its sheet, if it is a workbook. That may be TABLE itself."), "NAME"},
        {"id-column", Tr::tr("The column of ids. It is guessed; an empty name means none."), "COLUMN"},
        {"demographics-id", Tr::tr("The column of ids in the demographics."), "COLUMN"},
        {"threshold", Tr::tr("The ratio below which a group is flagged; by default 0.8."), "RATIO"},
        failOnRatioFlag(),
        {"exclude-small", Tr::tr("Give no ratio for a category under 2% of a table.")},
        {"csv", Tr::tr("Also save the tables as CSV."), "FILE"},
        {"summary", Tr::tr("Also save Local Law 144's summary of results, as .pdf or .html."), "FILE"},
        {"audit-date", Tr::tr("For the summary: the date of the audit."), "DATE"},
        {"in-use-since", Tr::tr("Likewise, the date on which the tool came into use."), "DATE"},
        {"data-source", Tr::tr("Likewise, the source and explanation of the data."), "TEXT"},
        {"tool", Tr::tr("Likewise, the tool's name."), "NAME"},
        {"auditor", Tr::tr("Likewise, the auditor's name."), "NAME"},
        {"exclusion-reason", Tr::tr("Likewise, the reason for --exclude-small."), "TEXT"},
        {"task", Tr::tr("Where TABLE is a project: use the answers to this task."), "TASK"},
        {"engine", Tr::tr("Likewise, this engine's, by its title, model or address."), "ENGINE"},
        {"wording", Tr::tr("Likewise, to this wording, by its text or number."), "WORDING"},
        {"order", Tr::tr("Likewise, in this option order."), "ORDER"}};
    flags += tableFlags();
    return flags;
}

} // namespace twinscope
