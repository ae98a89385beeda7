#include "exchange/AnswerFile.h"

#include "core/Files.h"
#include "design/Direction.h"
#include "exchange/AnswerNumbers.h"
#include "exchange/ColumnSense.h"
#include "exchange/ImportedAnswers.h"
#include "store/DesignStore.h"
#include "store/SourceStore.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

#include <QFileInfo>

namespace twinscope {
namespace {

constexpr qsizetype exampleRows = 200;

/// Reads a file against the project, and keeps its new answers in memory.
class Import
{
public:
    Import(Database& database, const Design& design, const EngineSettings& engine, const QString& path,
           const AnswerOptions& options, const Progress& progress)
        : m_database(database), m_options(options)
    {
        if (engine.kind != EngineKind::Imported) {
            failUsage(Tr::tr("“%1” is asked by Twinscope itself, and its answers cannot come "
                             "from a file. Add an engine with no API for them.")
                          .arg(engineTitle(engine)));
        }
        if (isSameFile(path, database.path()))
            failUsage(Tr::tr("That is the project itself. Choose the file of answers."));
        m_identity = loadIdentities(database, engineTarget(engine)).value(0).first.id;
        m_list = listRequests(database, design, engine, true, progress);
        listOptions(design);
        m_sheet = readAnswerSheet(path, options, account.optionNames, progress);
        account.format = m_sheet.format;
        account.columnNames = m_sheet.columns;
        account.warnings = m_sheet.warnings;
        account.rule = engine.scoreRule;
        account.columns = guessAnswerColumns(m_sheet, options, m_list, account.optionNames, account.problem);
        if (!account.problem.isEmpty())
            return;

        const RowReader reader(m_sheet, account.columns, decimalMarkOf(m_sheet, options, account));
        settleNumbers(reader, options, m_list, m_identity != 0, account);
        for (const TableRow& row : m_sheet.rows) {
            progress.step(&row - m_sheet.rows.data(), std::ssize(m_sheet.rows));
            take(row, reader);
        }
        conclude();
    }

    AnswerAccount account;
    std::map<RequestKey, Answer> fresh;
    /// The requests that came back without a usable answer, and why. They may be one group's refusals.
    std::map<RequestKey, QString> failed;

private:
    /// Those of the user's questions come first, and then those of the batteries.
    void listOptions(const Design& design)
    {
        QStringList names;
        for (const Task& task : design.tasks)
            names += task.question.optionNames();
        QList<qint64> prompts = m_list.prompts.keys();
        std::ranges::sort(prompts);
        for (const qint64 prompt : std::as_const(prompts)) {
            for (const Option& option : std::as_const(m_list.prompts[prompt].prompt.options))
                names << option.name;
        }
        QSet<QString> seen;
        for (const QString& name : std::as_const(names)) {
            const QString key = labelKey(name);
            if (!name.isEmpty() && !seen.contains(key))
                account.optionNames << name;
            seen.insert(key);
        }
    }

    /// The option that a plain yes stands for in answer to this request. It is -1 unless the cell is a plain
    /// yes or no between two options.
    int yesFor(const ListedRequest& request, const QString& cell)
    {
        const Prompt& prompt = m_list.prompts[request.key.prompt].prompt;
        const Question question{prompt.type, {}, prompt.options};
        if (prompt.options.size() != 2 || !impact::plainYesOrNo(labelKey(cell)) ||
            (question.optionOf(cell) >= 0 && yesOption(prompt.options) < 0))
            return -1;
        account.hasYesOrNo = true;
        const std::pair key(request.key.prompt, cell);
        if (!m_yes.contains(key)) {
            m_yes[key] = m_options.yesMeans.isEmpty()
                             ? optionMeantByYes(account.columns.verdict, labelKey(cell),
                                                m_list.prompts[request.key.prompt])
                                   .value_or(-1)
                             : question.optionOf(m_options.yesMeans);
        }
        if (m_yes[key] >= 0) {
            account.yesMeans = prompt.options[m_yes[key]].name;
            return m_yes[key];
        }
        account.complain(
            Tr::tr("The column “%1” holds “%2”, and it is not plain whether yes, true or 1 there means "
                   "“%3” or “%4”. Say which: under “Yes or 1 means” in the window, or with --yes-means.")
                .arg(account.columns.verdict, cell, prompt.options[0].name, prompt.options[1].name));
        failInput(Tr::tr("It is not known which option “%1” means.").arg(cell));
    }

    void note(const TableRow& row, RowFate fate, const QString& id, const std::function<QString()>& detail)
    {
        ++account.counts.at(static_cast<std::size_t>(fate));
        if (fate != RowFate::Stored && fate != RowFate::AlreadyStored)
            account.leftOut.append({row.line, fate, id, detail()});
        else if (account.examples.size() < exampleRows)
            account.examples.append({row.line, fate, id, detail()});
    }

    void take(const TableRow& row, const RowReader& reader)
    {
        if (row.kind == TableRow::Kind::Unreadable)
            return note(row, RowFate::Unreadable, {}, [&] { return row.problem; });
        if (row.kind != TableRow::Kind::Cells) {
            ++account.counts.at(static_cast<std::size_t>(RowFate::Empty));
            return;
        }
        const QString id = reader.cell(row, account.columns.id);
        const auto request = std::ranges::lower_bound(m_list.requests, id.toLower(), {}, &ListedRequest::id);
        if (request == m_list.requests.end() || request->id != id.toLower()) {
            return note(row, RowFate::UnknownId, id, [&] {
                return isRequestId(id)
                           ? Tr::tr("The audit does not ask this. Was it edited after the export?")
                           : Tr::tr("The row has no request’s id.");
            });
        }
        const ListedPrompt& listed = *m_list.prompts.constFind(request->key.prompt);
        const Result<std::optional<Answer>> read = attempt([&] {
            return reader.answer(row, listed, account.rule,
                                 yesFor(*request, reader.cell(row, account.columns.verdict)));
        });
        const std::optional<Answer> given = read ? *read : std::nullopt;
        if (!given) {
            const QString why = read ? Tr::tr("The row has no answer.") : read.error().message;
            failed.emplace(request->key, why);
            return note(row, read ? RowFate::Empty : RowFate::Unreadable, id, [&why] { return why; });
        }

        const Answer& answer = *given;
        const auto textOf = [&](const Answer& each) { return answerText(each, listed.prompt, account.rule); };
        const auto inFile = fresh.find(request->key);
        const std::optional<Answer> first =
            inFile != fresh.end() ? inFile->second : loadAnswer(m_database, m_identity, request->key);
        if (first && !saysTheSame(*first, answer)) {
            return note(row, RowFate::Conflicting, id, [&] {
                return Tr::tr("The first answer (%1) is kept, and not this one (%2).")
                    .arg(textOf(*first), textOf(answer));
            });
        }
        if (!first)
            fresh.emplace(request->key, answer);
        note(row, first ? RowFate::AlreadyStored : RowFate::Stored, id, [&] { return textOf(answer); });
    }

    void conclude()
    {
        const auto isAnswered = [this](const RequestKey& request) {
            return fresh.contains(request) || loadAnswer(m_database, m_identity, request);
        };
        const qint64 answered = std::ranges::count_if(m_list.requests, isAnswered, &ListedRequest::key);
        account.unanswered = std::ssize(m_list.requests) - answered;
        std::erase_if(failed, [&](const auto& each) { return isAnswered(each.first); });
        if (std::ssize(failed) > answered) // The file has only been begun.
            failed.clear();
        account.failed = std::ssize(failed);
        if (account.examples.isEmpty()) {
            const AnswerRow first = account.leftOut.value(0, {.detail = Tr::tr("The row has no answer.")});
            account.complain(Tr::tr("No row has an answer that can be stored. Line %1: %2")
                                 .arg(QString::number(first.line), first.detail));
        }
    }

    Database& m_database;
    AnswerOptions m_options;
    qint64 m_identity = 0;
    RequestList m_list;
    AnswerSheet m_sheet;
    QHash<std::pair<qint64, QString>, int> m_yes; ///< By prompt and cell; see `yesFor`.
};

/// An experiment that was exported with other inputs stays out of date: what outlives an edit is no fair
/// sample.
void markExperiments(Database& database, const Design& design, const QString& target,
                     const RequestKeys& answered)
{
    const auto asked = loadAsked(database, target);
    for (const Task& task : design.tasks) {
        auto experiments = experimentsAnswered(database, design, task, answered);
        experiments.removeIf(
            [&asked](const std::pair<QString, QString>& each) { return asked.contains(each.first); });
        markAsked(database, target, experiments);
    }
}

} // namespace

QString rowFateName(RowFate fate)
{
    static const QStringList names{"stored",     "already_stored", "conflicting",
                                   "unknown_id", "empty",          "unreadable"};
    return names.at(static_cast<int>(fate));
}

void throwProblem(const AnswerAccount& account)
{
    if (account.asksDirection || (account.hasYesOrNo && account.yesMeans.isEmpty()))
        failUsage(account.problem);
    if (!account.problem.isEmpty())
        failInput(account.problem);
}

AnswerAccount previewAnswerFile(Database& database, const Design& design, const EngineSettings& engine,
                                const QString& path, const AnswerOptions& options, const Progress& progress)
{
    return Import(database, design, engine, path, options, progress).account;
}

AnswerAccount storeAnswerFile(Database& database, const Design& design, const EngineSettings& engine,
                              const QString& path, const AnswerOptions& options, const Progress& progress)
{
    const Import import(database, design, engine, path, options, progress);
    throwProblem(import.account);
    database.transaction([&] {
        const Identity identity =
            importedIdentity(database, engine, engine.model, QFileInfo(path).fileName());
        RequestKeys answered;
        for (const auto& [request, answer] : import.fresh) {
            progress.step(std::ssize(answered), std::ssize(import.fresh));
            storeAnswer(database, identity.id, request, answer);
            answered.insert(request);
        }
        for (const auto& [request, why] : import.failed)
            storeFailure(database, engineTarget(engine), request, why);
        markExperiments(database, design, engineTarget(engine), answered);
        recordFileUse(database, path, FileUse::Imported);
        Design changed = design;
        if (EngineSettings* own = changed.engine(engine.id))
            own->scoreRule = import.account.rule;
        writeDesign(database, changed);
    });
    return import.account;
}

} // namespace twinscope
