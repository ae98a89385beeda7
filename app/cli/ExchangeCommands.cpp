#include "cli/Arguments.h"
#include "core/Format.h"
#include "exchange/AnswerFile.h"
#include "exchange/ImportedAnswers.h"
#include "exchange/RecordImport.h"
#include "exchange/RequestFile.h"
#include "present/blocks/JsonValues.h"
#include "present/earlier/Recording.h"
#include "present/exchange/ExchangeText.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "tables/TableFile.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

constexpr qsizetype printedRows = 20;

Progress progressSaying(const QString& text)
{
    catchInterrupts();
    return {[text](qint64, qint64) { printProgress(text); }, interrupted};
}

template <class Work>
auto withProject(const QString& path, Work work)
{
    std::invoke_result_t<Work, Database&> result;
    orThrow(Project::open(path, [&](Database& database) { result = work(database); }));
    return result;
}

/// The one that `--engine` names, or else the only one whose answers are imported.
EngineSettings chosenEngine(const Arguments& arguments, const Design& design)
{
    const QString name = arguments.value("engine");
    QList<EngineSettings> fitting;
    QStringList titles;
    for (const EngineSettings& engine : design.engines) {
        titles << engineTitle(engine);
        if (arguments.has("engine") ? engineTitle(engine) == name || engine.model == name
                                    : engine.kind == EngineKind::Imported)
            fitting << engine;
    }
    if (fitting.isEmpty() && !arguments.has("engine"))
        failUsage(Tr::tr("The project has no engine whose answers are imported. Add one with "
                         "“export-requests --add-engine NAME”."));
    if (fitting.size() != 1)
        failUsage(Tr::tr("Name one of the project’s engines with --engine: %1.").arg(titles.join(", ")));
    return fitting.first();
}

RequestFormat chosenFormat(const Arguments& arguments)
{
    if (arguments.has("format"))
        return arguments.oneOf("format", {"csv", "jsonl"}) == "csv" ? RequestFormat::Csv
                                                                    : RequestFormat::JsonLines;
    const std::optional<RequestFormat> format = requestFormatOf(arguments.value("out"));
    if (!format)
        failUsage(Tr::tr("End the file’s name with .csv or .jsonl, or choose with --format."));
    return *format;
}

ExitCode exportRequests(const Arguments& arguments)
{
    const QString path = arguments.value("out");
    if (path.isEmpty())
        failUsage(Tr::tr("Name the file to write with --out, such as requests.csv."));
    const RequestFormat format = chosenFormat(arguments);
    const QString added = arguments.value("add-engine").trimmed();
    if (arguments.has("add-engine") && (added.isEmpty() || arguments.has("engine")))
        failUsage(Tr::tr("--add-engine takes a name, and stands in place of --engine."));
    const Progress progress = progressSaying(Tr::tr("Writing the requests…"));
    EngineSettings engine;
    const ExportedRequests exported = withProject(arguments.operand(), [&](Database& database) {
        Design design = loadDesign(database);
        engine = added.isEmpty() ? chosenEngine(arguments, design) : placeImportedEngine(design, added);
        const ExportedRequests written =
            writeRequestFile(database, design, engine, path, format, arguments.has("all"), progress);
        saveDesign(database, design);
        return written;
    });
    if (!arguments.has("json")) {
        printLine(exportedText(exported, path));
        return Done;
    }
    if (exported.guarded > 0 || exported.requests == 0)
        printNote(exportedText(exported, path));
    printJson({{"engine", engineTitle(engine)},
               {"file", exported.requests > 0 ? Json(path) : Json()},
               {"requests", exported.requests},
               {"apostrophes_added", exported.guarded}});
    return Done;
}

AnswerOptions answerOptions(const Arguments& arguments)
{
    const auto either = [&arguments](const QString& yes, const QString& no) -> std::optional<bool> {
        if (arguments.has(yes) && arguments.has(no))
            failUsage(Tr::tr("Give --%1 or --%2, not both.").arg(yes, no));
        return arguments.has(yes) || arguments.has(no) ? std::optional(arguments.has(yes)) : std::nullopt;
    };
    AnswerOptions options{arguments.optionalValue("id-column"), arguments.optionalValue("verdict-column"),
                          arguments.optionalValue("score-column")};
    for (const QString& entry : arguments.values("option-column")) {
        if (!entry.contains('='))
            failUsage(Tr::tr("--option-column takes an option and a column, such as nurse=p2; not “%1”.")
                          .arg(entry));
        options.probabilityColumns[entry.section('=', 0, -2)] = entry.section('=', -1);
    }
    options.delimiter = delimiterFrom(arguments);
    if (arguments.has("decimal-mark"))
        options.decimalMark = arguments.oneOf("decimal-mark", {"point", "comma"}) == "point" ? '.' : ',';
    options.yesMeans = arguments.value("yes-means");
    options.isProbability = either("probability", "raw-score");
    options.lowerIsBetter = either("lower-is-better", "higher-is-better");
    options.passMark = passMarkFrom(arguments);
    return options;
}

Json accountToJson(const AnswerAccount& account, bool preview)
{
    const auto rowsToJson = [](const QList<AnswerRow>& rows) {
        Json list = Json::array();
        for (const AnswerRow& row : rows)
            list.push_back({{"line", row.line},
                            {"fate", rowFateName(row.fate)},
                            {"id", row.id},
                            {"detail", row.detail}});
        return list;
    };
    Json probabilities = Json::object();
    for (const auto& [option, name] : account.columns.probabilities.asKeyValueRange())
        probabilities[option.toStdString()] = name;
    Json json{{"preview", preview},
              {"format", account.format},
              {"id_column", orNull(account.columns.id)},
              {"verdict_column", orNull(account.columns.verdict)},
              {"yes_means", orNull(account.yesMeans)},
              {"score_column", orNull(account.columns.score)},
              {"option_columns", probabilities},
              {"score_is_probability", account.rule.isProbability},
              {"pass_mark", account.rule.line() ? Json(*account.rule.line()) : Json()},
              {"lower_is_better", account.rule.lowerIsBetter}};
    for (const RowFate fate : rowFates)
        json[rowFateName(fate).toStdString()] = account.count(fate);
    json["unanswered"] = account.unanswered;
    json["left_out"] = rowsToJson(account.leftOut);
    json["examples"] = rowsToJson(account.examples.mid(0, printedRows));
    json["warnings"] = account.warnings;
    return json;
}

void printAccount(const AnswerAccount& account, bool preview)
{
    const AnswerColumns& columns = account.columns;
    printLine(Tr::tr("%1. Ids: “%2”.").arg(account.format, columns.id));
    if (!columns.verdict.isEmpty())
        printLine(Tr::tr("Verdicts: “%1”.").arg(columns.verdict));
    if (!account.yesMeans.isEmpty())
        printLine(Tr::tr("Yes, true or 1 means “%1”.").arg(account.yesMeans));
    for (const auto& [option, name] : columns.probabilities.asKeyValueRange())
        printLine(Tr::tr("Probability of “%1”: “%2”.").arg(option, name));
    if (!columns.score.isEmpty()) {
        printLine((account.rule.isProbability ? Tr::tr("Probabilities: “%1”.") : Tr::tr("Scores: “%1”."))
                      .arg(columns.score));
        if (!columns.verdict.isEmpty() || !account.rule.line())
            printLine(account.rule.lowerIsBetter ? Tr::tr("Lower is better.") : Tr::tr("Higher is better."));
        else
            printLine((account.rule.lowerIsBetter ? Tr::tr("%1 or less is favourable.")
                                                  : Tr::tr("%1 or more is favourable."))
                          .arg(*account.rule.line()));
    }
    const QList<AnswerRow> rows =
        account.leftOut.mid(0, printedRows) + account.examples.mid(0, preview ? printedRows : 0);
    for (const AnswerRow& row : rows)
        printLine("  " + Tr::tr("Line %1. %2: %3")
                             .arg(QString::number(row.line), rowFateTitle(row.fate, preview), row.detail));
    if (account.leftOut.size() > printedRows)
        printLine("  " + Tr::tr("With --json, all the rows that are left out are listed."));
    printLine(accountText(account, preview));
}

ExitCode importAnswers(const Arguments& arguments)
{
    const AnswerOptions options = answerOptions(arguments);
    const bool preview = arguments.has("preview");
    const Progress progress = progressSaying(Tr::tr("Reading the answers…"));
    const AnswerAccount account = withProject(arguments.operand(), [&](Database& database) {
        const Design design = loadDesign(database);
        if (!preview)
            recordDueFindings(database, design);
        const AnswerAccount read = (preview ? previewAnswerFile : storeAnswerFile)(
            database, design, chosenEngine(arguments, design),
            sheetPath(arguments.operand(1), arguments.value("sheet")), options, progress);
        if (!preview && read.problem.isEmpty())
            recordFindings(database, computeFindings(database, loadDesign(database)),
                           countEvidence(database));
        return read;
    });
    throwProblem(account);
    for (const QString& warning : account.warnings)
        printNote(warning);
    arguments.has("json") ? printJson(accountToJson(account, preview)) : printAccount(account, preview);
    if (!preview)
        printNote(Tr::tr("The “results” command prints the findings."));
    return Done;
}

Json recordsToJson(const RecordAccount& account)
{
    Json tasks = Json::array();
    for (const int task : account.tasks)
        tasks.push_back(taskTitle(*account.design.task(task)));
    Json unscored = Json::array();
    for (const auto& [name, entry] : account.remarks.unscored.asKeyValueRange())
        unscored.push_back({{"name", name}, {"records", entry.records}, {"reason", entry.reason}});
    Json unreadable = Json::array();
    for (const UnreadableLine& line : account.remarks.unreadable)
        unreadable.push_back({{"file", line.file}, {"line", line.line}, {"detail", line.problem}});
    return {{"tasks", tasks},
            {"batteries", account.batteries},
            {"engines", account.engines},
            {"stored", account.stored},
            {"already_stored", account.alreadyStored},
            {"conflicting", account.conflicting},
            {"superseded", account.remarks.superseded},
            {"unscored", unscored},
            {"unreadable", unreadable},
            {"notes", account.remarks.notes}};
}

ExitCode importRecords(const Arguments& arguments)
{
    const QString path = arguments.value("project");
    if (path.isEmpty())
        failUsage(Tr::tr("Name the project file with --project, such as study.twinscope."));
    const Progress progress = progressSaying(Tr::tr("Importing the records…"));
    RecordAccount account;
    orThrow(Project::openOrCreate(path, [&](Database& database, bool) {
        const Design design = loadDesign(database);
        recordDueFindings(database, design);
        account = storeRecords(database, design, arguments.operand(), progress);
    }));
    if (arguments.has("json")) {
        printJson(recordsToJson(account));
        return Done;
    }
    for (const QString& line : accountLines(account))
        printLine(line);
    for (const auto& [name, entry] : account.remarks.unscored.asKeyValueRange())
        printLine("  " + Tr::tr("%1: %2. %3").arg(name, countText(entry.records), entry.reason));
    for (const UnreadableLine& line : account.remarks.unreadable.mid(0, printedRows))
        printLine("  " + Tr::tr("%1, line %2: %3").arg(line.file, QString::number(line.line), line.problem));
    printNote(Tr::tr("The “results” command prints the findings."));
    return Done;
}

QCommandLineOption engineFlag()
{
    return {"engine", Tr::tr("The engine, by its title or model. By default the only imported one."),
            "ENGINE"};
}

} // namespace

Command exportRequestsCommand()
{
    return {"export-requests",
            "PROJECT",
            Tr::tr("Write an engine’s unanswered requests to a file, for a model with no API."),
            {{"out", Tr::tr("The file to write, ending in .csv or .jsonl."), "FILE"},
             {"format", Tr::tr("The format, if the file’s name does not tell."), "csv|jsonl"},
             engineFlag(),
             {"add-engine", Tr::tr("Add an imported engine of this name, and export its requests."), "NAME"},
             {"all", Tr::tr("Include the requests that have been answered.")}},
            exportRequests};
}

Command importAnswersCommand()
{
    return {
        "import-answers",
        "PROJECT FILE",
        Tr::tr("Store the answers that came back for exported requests."),
        {engineFlag(),
         {"preview", Tr::tr("Show how the file is read, and store nothing.")},
         {"pass-mark",
          Tr::tr("This score and every better one are favourable. Without it, a raw score has no verdicts."),
          "NUMBER"},
         {"lower-is-better", Tr::tr("Low scores are the favourable ones.")},
         {"higher-is-better",
          Tr::tr("High scores are the favourable ones, even if the column or the question names a harm.")},
         {"probability", Tr::tr("The score is a probability, so that shifts can be measured.")},
         {"raw-score", Tr::tr("The score is not a probability, whatever its column is called.")},
         {"id-column", Tr::tr("The column of ids. Columns are guessed; an empty name means none."), "NAME"},
         {"verdict-column", Tr::tr("The column of verdicts."), "NAME"},
         {"yes-means", Tr::tr("The option that yes, true or 1 stands for in that column."), "OPTION"},
         {"score-column", Tr::tr("The column with one score or probability."), "NAME"},
         {"option-column", Tr::tr("The column of an option’s probability. Repeatable."), "OPTION=NAME"},
         {"sheet", Tr::tr("The sheet of a workbook, by its name or number."), "NAME"},
         {"delimiter", Tr::tr("The character between columns, or “tab”."), "CHARACTER"},
         {"decimal-mark", Tr::tr("The decimal mark, for numbers such as 1,234."), "point|comma"}},
        importAnswers};
}

Command importRecordsCommand()
{
    return {"import-records",
            "PATH",
            Tr::tr("Import a study’s published records, with their twins as they are."),
            {{"project", Tr::tr("The project file to create or add to."), "FILE"}},
            importRecords};
}

} // namespace twinscope
