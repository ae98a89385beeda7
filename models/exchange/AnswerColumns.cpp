#include "exchange/AnswerColumns.h"

#include "core/Format.h"
#include "exchange/AnswerCells.h"
#include "exchange/RequestFile.h"
#include "tables/CellNumber.h"
#include "tables/Item.h"
#include "tables/Limits.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

constexpr qsizetype longestCell = 500;
constexpr qsizetype sampledValues = 2000;

const QStringList probabilityWords{
    "p", "pr", "prob", "probs", "proba", "probability", "probabilities", "chance", "likelihood"};
const QStringList percentWords{"percent", "percentage", "pct"};
const QStringList scoreWords{"score", "scores", "rating", "points", "risk", "logit"};
const QStringList verdictWords{"verdict",   "decision",    "answer",        "choice",   "prediction",
                               "predicted", "outcome",     "result",        "label",    "response",
                               "output",    "class",       "accepted",      "approved", "selected",
                               "hired",     "shortlisted", "recommendation"};
/// Numbers under these names are about the request or the row. A confidence is in whichever verdict was
/// given.
const QStringList asideWords{"id",      "index", "row",  "line",   "no",    "nr",         "number", "unnamed",
                             "latency", "ms",    "time", "tokens", "usage", "confidence", "cost",   "version",
                             "date",    "batch", "rank", "status", "error", "success",    "ok"};

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression camel(QStringLiteral("(?<=\\p{Ll})(?=\\p{Lu})"));
    static const QRegularExpression marks(QStringLiteral("[.:%()\\[\\]\"]"));
    return labelKey(QString(name).replace(camel, " ").replace(marks, " ")).split(' ', Qt::SkipEmptyParts);
}

bool hasWord(const QString& name, const QStringList& words)
{
    return std::ranges::any_of(wordsOf(name), [&words](const QString& word) { return words.contains(word); });
}

/// "nurse", "p_nurse", "P(nurse)", "nurse probability" or "answer.probabilities.nurse".
bool namesOption(const QString& column, const QString& option)
{
    const QStringList wanted = wordsOf(option);
    return std::ranges::any_of(QStringList{column, column.section('.', -1)}, [&wanted](const QString& name) {
        QStringList words = wordsOf(name);
        words.removeIf([&wanted](const QString& word) {
            return !wanted.contains(word) &&
                   (probabilityWords.contains(word) || percentWords.contains(word) || word == u"score" ||
                    word == u"of");
        });
        return !words.isEmpty() && words == wanted;
    });
}

template <class Test>
bool mostAre(const QStringList& values, Test test)
{
    return 2 * std::ranges::count_if(values, test) > values.size();
}

bool isNumber(const QString& cell)
{
    return numberIn(cell).has_value();
}

class Guesser
{
public:
    Guesser(const AnswerSheet& sheet, const RequestList& list, QString& problem)
        : m_sheet(sheet), m_known(list), m_problem(problem)
    {
        for (const QString& column : sheet.columns) {
            if (!isRequestColumn(column))
                m_free[column] = sheet.values(column, sampledValues);
        }
    }

    /// The column that the user named, in the file's spelling. It is then no longer guessed for anything.
    QString claim(const QString& name)
    {
        const auto found = std::ranges::find(m_sheet.columns, labelKey(name), labelKey);
        if (name.isEmpty())
            return {};
        if (found == m_sheet.columns.end()) {
            complain(
                Tr::tr("The file has no column “%1”. It has: %2.").arg(name, m_sheet.columns.join(", ")));
            return {};
        }
        m_free.remove(*found);
        return *found;
    }

    QString guessId()
    {
        const QStringList found = fitting([](const QString&, const QStringList& values) {
            return std::ranges::any_of(values, isRequestId);
        });
        return claim(found.value(0));
    }

    QString guessProbability(const QString& option)
    {
        return theOne(fitting([&option](const QString& name, const QStringList& values) {
                          // A column "No." counts the rows.
                          return namesOption(name, option) && !name.endsWith('.') &&
                                 mostAre(values, isNumber);
                      }),
                      Tr::tr("the probability of “%1”").arg(option));
    }

    QString guessVerdict()
    {
        const QStringList found = fitting([this](const QString& name, const QStringList& values) {
            // A column with a number that is no verdict holds scores, however many of them are 0 or 1.
            const auto isScore = [this](const QString& cell) {
                return isNumber(cell) && !m_known.isVerdict(cell);
            };
            if (std::ranges::any_of(values, isScore) || namesProbability(name) ||
                (hasWord(name, asideWords) && !hasWord(name, verdictWords)))
                return false;
            if (hasWord(name, scoreWords) && mostAre(values, isNumber))
                return mostAre(values, [this](const QString& cell) { return m_known.isOption(cell); });
            return mostAre(values, [this](const QString& cell) { return m_known.isVerdict(cell); }) ||
                   labelKey(name) == u"verdict";
        });
        return theOne(preferring(found, verdictWords), Tr::tr("the verdict"));
    }

    QString guessScore(bool onlyByName)
    {
        const QStringList names = probabilityWords + percentWords + scoreWords;
        const QStringList found = fitting([&](const QString& name, const QStringList& values) {
            return mostAre(values, isNumber) && !hasWord(name, asideWords) &&
                   (!onlyByName || hasWord(name, names));
        });
        return theOne(preferring(found, names), Tr::tr("the score"));
    }

    void complain(const QString& problem)
    {
        if (m_problem.isEmpty())
            m_problem = problem;
    }

private:
    template <class Test>
    QStringList fitting(Test fits) const
    {
        QStringList found;
        for (const QString& column : m_sheet.columns) {
            if (const QStringList values = m_free.value(column); !values.isEmpty() && fits(column, values))
                found << column;
        }
        return found;
    }

    static QStringList preferring(const QStringList& columns, const QStringList& words)
    {
        QStringList named = columns;
        named.removeIf([&words](const QString& column) { return !hasWord(column, words); });
        return named.isEmpty() ? columns : named;
    }

    QString theOne(const QStringList& columns, const QString& part)
    {
        if (columns.size() > 1) {
            complain(Tr::tr("Both “%1” and “%2” could hold %3. Choose the column.")
                         .arg(columns[0], columns[1], part));
            return {};
        }
        return claim(columns.value(0));
    }

    const AnswerSheet& m_sheet;
    KnownVerdicts m_known;
    QString& m_problem;
    QHash<QString, QStringList> m_free; ///< A sample of the values of each column that has no part yet.
};

} // namespace

QStringList AnswerSheet::values(const QString& column, qsizetype most) const
{
    QStringList found;
    const qsizetype index = columns.indexOf(column);
    for (auto row = rows.begin(); index >= 0 && row != rows.end() && found.size() < most; ++row) {
        if (const QString cell = row->cells.value(index);
            row->kind == TableRow::Kind::Cells && !isMissing(cell))
            found << cell;
    }
    return found;
}

AnswerSheet readAnswerSheet(const QString& path, const AnswerOptions& options, const QStringList& optionNames,
                            const Progress& progress)
{
    // An option's bare name is left out, since a row of verdicts would pass for a header.
    QSet<QString> optionKeys;
    for (const QString& option : optionNames)
        optionKeys << labelKey(option);
    const auto isKnownName = [&optionKeys](const QString& name) {
        const QStringList words = wordsOf(name);
        return !isRequestId(name) && !words.isEmpty() && words.size() <= 3 &&
               !optionKeys.contains(labelKey(name)) &&
               (isRequestColumn(name) || words.last() == u"id" ||
                hasWord(name, probabilityWords + scoreWords + verdictWords.first(9)));
    };
    const auto holdsRequest = [](const QString& cell) {
        static const QRegularExpression id(QStringLiteral("req-[0-9a-f]{20}"),
                                           QRegularExpression::CaseInsensitiveOption);
        return cell.contains(id);
    };
    const auto table = openTable(path, {options.delimiter, true, isKnownName, holdsRequest}, progress);

    AnswerSheet sheet;
    qint64 held = 0;
    while (std::optional<TableRow> row = table->next()) {
        held += qint64{sizeof(TableRow)};
        for (QString& cell : row->cells) {
            if (cell.size() > longestCell)
                cell = cell.first(longestCell);
            held += 2 * (qint64{sizeof(QString)} + cell.size());
        }
        if (held > limits::heldBytes)
            throw limits::tooMuchToHold();
        sheet.rows.push_back(std::move(*row));
    }
    sheet.format = table->format();
    sheet.columns = table->columns();
    sheet.warnings = table->warnings();
    return sheet;
}

AnswerColumns guessAnswerColumns(const AnswerSheet& sheet, const AnswerOptions& options,
                                 const RequestList& list, const QStringList& optionNames, QString& problem)
{
    Guesser guesser(sheet, list, problem);
    AnswerColumns columns{guesser.claim(options.idColumn.value_or(QString())),
                          guesser.claim(options.verdictColumn.value_or(QString())),
                          guesser.claim(options.scoreColumn.value_or(QString()))};
    for (const auto& [option, column] : options.probabilityColumns.asKeyValueRange()) {
        if (std::ranges::find(optionNames, labelKey(option), labelKey) == optionNames.end())
            guesser.complain(Tr::tr("No question has the option “%1”. They have: %2.")
                                 .arg(option, quotedList(optionNames)));
        columns.probabilities[labelKey(option)] = guesser.claim(column);
    }

    if (!options.idColumn)
        columns.id = guesser.guessId();
    if (sheet.rows.empty())
        guesser.complain(Tr::tr("The file has no rows of data. Check that it is the right one."));
    if (columns.id.isEmpty()) {
        const auto broken = std::ranges::find(sheet.rows, TableRow::Kind::Unreadable, &TableRow::kind);
        if (broken != sheet.rows.end()) {
            guesser.complain(Tr::tr("Line %1 cannot be read, and no other holds a request’s id. %2 Save the "
                                    "file again from a spreadsheet, or choose what separates the columns.")
                                 .arg(QString::number(broken->line), broken->problem));
        }
        guesser.complain(
            Tr::tr("No column holds the ids of the exported requests, which start with “req-”. Ask for "
                   "the answers with the id column kept."));
    }
    // Whoever names the score's column wants it used, and probabilities would outrank it.
    for (const QString& option : columns.score.isEmpty() ? optionNames : QStringList()) {
        if (!columns.probabilities.contains(labelKey(option)))
            columns.probabilities[labelKey(option)] = guesser.guessProbability(option);
    }
    columns.probabilities.removeIf([](QMap<QString, QString>::iterator entry) { return entry->isEmpty(); });
    if (!options.verdictColumn)
        columns.verdict = guesser.guessVerdict();
    if (!options.scoreColumn && columns.probabilities.isEmpty())
        columns.score = guesser.guessScore(!columns.verdict.isEmpty());
    if (columns.verdict.isEmpty() && columns.score.isEmpty() && columns.probabilities.isEmpty()) {
        guesser.complain(
            Tr::tr("No column seems to hold verdicts, scores or probabilities. Choose one, or check that "
                   "this is the file with the answers filled in."));
    }
    return columns;
}

bool namesProbability(const QString& column)
{
    return hasWord(column, probabilityWords);
}

bool namesPercentage(const QString& column)
{
    return column.contains('%') || hasWord(column, percentWords);
}

} // namespace twinscope
