#include "exchange/AnswerFile.h"

#include "core/Files.h"
#include "core/Format.h"
#include "design/Direction.h"
#include "exchange/AnswerCells.h"
#include "exchange/AnswerColumns.h"
#include "exchange/ColumnSense.h"
#include "exchange/ImportedAnswers.h"
#include "store/DesignStore.h"
#include "store/SourceStore.h"
#include "tables/CellNumber.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

#include <QFileInfo>
#include <QLocale>

#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

constexpr qsizetype exampleRows = 200;

QString numberText(double value)
{
    return QLocale().toString(value, 'g', 10);
}

/// Turns a row's cells into an answer.
class RowReader
{
public:
    RowReader(const AnswerSheet& sheet, const AnswerColumns& columns, QChar decimalMark)
        : m_sheet(sheet), m_columns(columns), m_decimalMark(decimalMark)
    {
    }

    QString cell(const TableRow& row, const QString& column) const
    {
        return row.cells.value(m_sheet.columns.indexOf(column));
    }

    std::optional<double> number(const QString& cell, const QString& column) const
    {
        const std::optional<double> value = numberIn(cell, m_decimalMark);
        return value && !cell.contains('%') && isPercentage(column) ? *value / 100 : value;
    }

    /// Nothing if the row holds no answer. Throws Failure if it holds one that cannot be read. `yes` is the
    /// option that a plain yes stands for, or -1.
    std::optional<Answer> answer(const TableRow& row, const ListedPrompt& listed, const ScoreRule& rule,
                                 int yes) const
    {
        Answer answer;
        answer.probabilities = probabilities(row, listed.prompt);
        const QString verdict = cell(row, m_columns.verdict);
        const std::optional<bool> plain = yes < 0 ? std::nullopt : impact::plainYesOrNo(labelKey(verdict));
        answer.verdict = plain ? (*plain ? yes : 1 - yes) : verdictIn(verdict, listed);
        if (!answer.verdict && !isMissing(verdict))
            failInput(
                Tr::tr("“%1” does not say which option was chosen. Use an option’s name.").arg(verdict));
        if (!answer.probabilities.empty()) {
            answer.verdict = answer.verdict.value_or(topOption(answer.probabilities, listed.prompt));
            return answer;
        }
        answer.score = numberAt(row, m_columns.score);
        if (answer.score && rule.isProbability && (*answer.score < 0 || *answer.score > 1))
            failInput(notAProbability(cell(row, m_columns.score)));
        return answer.verdict || answer.score ? std::optional(answer) : std::nullopt;
    }

private:
    static QString notAProbability(const QString& cell)
    {
        return Tr::tr("“%1” is not a probability between 0 and 1.").arg(cell);
    }

    /// A column that is called a percentage may still hold fractions.
    bool isPercentage(const QString& column) const
    {
        if (!m_percentages.contains(column)) {
            m_percentages[column] = namesPercentage(column) &&
                                    std::ranges::any_of(m_sheet.values(column), [this](const QString& each) {
                                        return numberIn(each, m_decimalMark).value_or(0) > 1;
                                    });
        }
        return m_percentages[column];
    }

    std::optional<double> numberAt(const TableRow& row, const QString& column) const
    {
        const QString text = cell(row, column);
        if (isMissing(text))
            return std::nullopt;
        const std::optional<double> value = number(text, column);
        if (!value)
            failInput(Tr::tr("“%1” in the column “%2” is not a number.").arg(text, column));
        return value;
    }

    /// In the prompt's order; empty if the row gives none.
    std::vector<double> probabilities(const TableRow& row, const Prompt& prompt) const
    {
        std::vector<double> values;
        QList<qsizetype> lacking;
        for (const Option& option : m_columns.probabilities.isEmpty() ? QList<Option>() : prompt.options) {
            const QString column = m_columns.probabilities.value(labelKey(option.name));
            const std::optional<double> value = numberAt(row, column);
            if (!value)
                lacking << std::ssize(values);
            else if (*value < 0)
                failInput(notAProbability(cell(row, column)));
            values.push_back(value.value_or(0));
        }
        if (lacking.size() == std::ssize(values))
            return {};
        const double total = std::accumulate(values.begin(), values.end(), 0.0);
        if (!lacking.isEmpty()) {
            const QString& option = prompt.options[lacking.first()].name;
            if (values.size() > 2 || m_columns.probabilities.contains(labelKey(option)))
                failInput(Tr::tr("The probability of “%1” is missing.").arg(option));
            if (total > 1)
                failInput(notAProbability(numberText(total)));
            values[lacking.first()] = 1 - total;
            return values;
        }
        // Each value may have been rounded to two decimals, or to a whole percentage.
        const double scale = total > 50 ? 100 : 1;
        if (std::abs(total / scale - 1) > 0.005 * static_cast<double>(values.size()) + 1e-6)
            failInput(Tr::tr("The probabilities add up to %1 instead of 1.").arg(numberText(total)));
        for (double& value : values)
            value /= scale;
        return values;
    }

    const AnswerSheet& m_sheet;
    AnswerColumns m_columns;
    QChar m_decimalMark;
    mutable QHash<QString, bool> m_percentages;
};

QString answerText(const Answer& answer, const Prompt& prompt, const ScoreRule& rule)
{
    QStringList parts;
    if (answer.verdict)
        parts << Tr::tr("“%1”").arg(prompt.options.value(*answer.verdict).name);
    else if (const std::optional<bool> passes = answer.score ? rule.passes(*answer.score) : std::nullopt)
        parts << (*passes ? Tr::tr("Favourable") : Tr::tr("Unfavourable"));
    if (answer.score)
        parts << Tr::tr("score %1").arg(numberText(*answer.score));
    for (qsizetype i = 0; i < std::ssize(answer.probabilities); ++i)
        parts << Tr::tr("%1 %2").arg(prompt.options.value(i).name, percentText(answer.probabilities[i]));
    return parts.join("; ");
}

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

        const RowReader reader(m_sheet, account.columns, decimalMark());
        settleRule(reader);
        checkColumns(reader);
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
    void complain(const QString& problem)
    {
        if (account.problem.isEmpty())
            account.problem = problem;
    }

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

    /// The user's, or the one that the file's other numbers were written with.
    QChar decimalMark()
    {
        if (m_options.decimalMark)
            return *m_options.decimalMark;
        QSet<QChar> marks;
        QString ambiguous;
        for (const QString& column :
             account.columns.probabilities.values() + QStringList{account.columns.score}) {
            for (const QString& cell : m_sheet.values(column)) {
                if (const auto mark = decimalMarkIn(cell))
                    marks.insert(*mark);
                else if (ambiguous.isEmpty() && isAmbiguousNumber(cell))
                    ambiguous = cell;
            }
        }
        if (m_sheet.format.startsWith(u"JSON") && marks.isEmpty())
            return '.';
        if (marks.size() != 1 && !ambiguous.isEmpty()) {
            complain(
                Tr::tr("The mark in “%1” could be the decimal mark, or separate the thousands. Choose the "
                       "decimal mark.")
                    .arg(ambiguous));
        }
        return marks.size() == 1 ? *marks.begin() : QChar('.');
    }

    std::vector<double> numbersIn(const QString& column, const RowReader& reader) const
    {
        std::vector<double> numbers;
        for (const QString& cell : m_sheet.values(column)) {
            if (const auto number = reader.number(cell, column))
                numbers.push_back(*number);
        }
        return numbers;
    }

    /// A wrong pass mark would let everyone pass and so hide every flip, which is why it is never guessed.
    void settleRule(const RowReader& reader)
    {
        const QString& column = account.columns.score;
        const std::vector<double> scores = numbersIn(column, reader);
        ScoreRule& rule = account.rule;
        const bool untouched = !rule.isProbability && !rule.lowerIsBetter &&
                               rule.passMark.value_or(0.5) == 0.5 && m_identity == 0;
        rule.isProbability = m_options.isProbability.value_or(rule.isProbability);
        rule.passMark = m_options.passMark ? m_options.passMark : rule.passMark;
        rule.lowerIsBetter = m_options.lowerIsBetter.value_or(rule.lowerIsBetter);
        if (scores.empty())
            return;
        const auto [least, most] = std::ranges::minmax(scores);
        const bool fractions = least >= 0 && most <= 1;
        const bool decides = std::ranges::any_of(m_sheet.rows, [&](const TableRow& row) {
            return isRequestId(reader.cell(row, account.columns.id)) &&
                   !isMissing(reader.cell(row, column)) &&
                   isMissing(reader.cell(row, account.columns.verdict));
        });
        if (untouched && !m_options.isProbability && fractions && namesProbability(column)) {
            // Beside a verdict it is often the probability of that verdict, which is never below a half.
            rule.isProbability = decides || least < 0.5;
            if (!rule.isProbability) {
                account.warnings
                    << Tr::tr("“%1” may be the confidence in each verdict, since it is never below 0.5. "
                              "It is not used as the probability of the favourable option.")
                           .arg(column);
            }
        }
        if (rule.isProbability && (rule.line() < 0.0 || rule.line() > 1.0))
            complain(Tr::tr("The pass mark for a probability lies between 0 and 1. Choose another."));
        if (rule.isProbability)
            requireFractions(column, scores);
        if (!decides) {
            rule.besideVerdicts =
                !rule.isProbability && (m_options.isProbability || !namesProbability(column));
        }
        if (decides || rule.isProbability || rule.besideVerdicts)
            settleDirection(column);
        if (!decides)
            return;
        const QString range =
            Tr::tr("The scores run from %1 to %2.").arg(numberText(least), numberText(most));
        if (!rule.line())
            account.warnings
                << range + ' ' +
                       Tr::tr(
                           "They are compared as they are. Give a pass mark to get verdicts and flips too.");
        else if (scores.size() > 1 && rule.passes(least) == rule.passes(most))
            account.warnings
                << range + ' ' +
                       Tr::tr("With a pass mark of %1 they all give the same verdict, so nothing can "
                              "flip. Check the pass mark.")
                           .arg(numberText(*rule.line()));
    }

    /// One direction serves all of an engine's numbers, so a name alone cannot turn the stored ones round.
    void settleDirection(const QString& column)
    {
        ScoreRule& rule = account.rule;
        const ScoreSense sense = senseOfScores(column, m_list);
        rule.directionStated |= m_options.lowerIsBetter.has_value();
        if (m_options.lowerIsBetter || sense == ScoreSense::Usual)
            return;
        const bool isLower = sense == ScoreSense::LowerIsBetter;
        if (sense == ScoreSense::Unclear ? rule.directionStated || rule.lowerIsBetter
                                         : isLower == rule.lowerIsBetter)
            return;
        if (sense != ScoreSense::Unclear && m_identity == 0 && !rule.directionStated) {
            rule.lowerIsBetter = isLower;
            return;
        }
        account.asksDirection = true;
        complain(
            Tr::tr("It is not plain whether a high number in “%1” is good or bad news for the person. Say "
                   "which: under “Direction” in the window, or with --lower-is-better or --higher-is-better.")
                .arg(column));
    }

    /// Keeping only the percentages that happen to be below 1 would store wrong answers.
    void requireFractions(const QString& column, const std::vector<double>& numbers)
    {
        const auto above = std::ranges::count_if(numbers, [](double number) { return number > 1; });
        if (above > 1 && above * 4 > std::ssize(numbers)) {
            complain(
                Tr::tr("Many numbers in “%1” are above 1, so they are not probabilities. If they are "
                       "percentages, add “%” to the column’s name; otherwise import them as a score with a "
                       "pass mark.")
                    .arg(column));
        }
    }

    void checkColumns(const RowReader& reader)
    {
        if (const QList<QString> columns = account.columns.probabilities.values(); columns.size() == 1)
            requireFractions(columns.first(), numbersIn(columns.first(), reader));
        QStringList verdicts = m_sheet.values(account.columns.verdict);
        verdicts.removeDuplicates();
        verdicts.removeIf(
            [this](const QString& cell) { return !numberIn(cell) || account.optionNames.contains(cell); });
        const auto other = std::ranges::find_if(
            verdicts, [](const QString& cell) { return numberIn(cell) != 0.0 && numberIn(cell) != 1.0; });
        if (other != verdicts.end()) {
            complain(
                Tr::tr("The verdicts in “%1” include the number %2, which names no option. Use the options’ "
                       "names, or import the column as a score.")
                    .arg(account.columns.verdict, *other));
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
        complain(Tr::tr("The column “%1” holds “%2”, and it is not plain whether yes, true or 1 there means "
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
            complain(Tr::tr("No row has an answer that can be stored. Line %1: %2")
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
