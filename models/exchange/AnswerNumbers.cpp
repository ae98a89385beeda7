#include "exchange/AnswerNumbers.h"

#include "exchange/ColumnSense.h"
#include "tables/CellNumber.h"
#include "tables/Item.h"

namespace twinscope {
namespace {

class NumberSettler
{
public:
    NumberSettler(const RowReader& reader, const AnswerOptions& options, const RequestList& list,
                  bool hasAnswers, AnswerAccount& account)
        : m_reader(reader), m_options(options), m_list(list), m_hasAnswers(hasAnswers), m_account(account)
    {
    }

    void settle()
    {
        settleRule();
        checkColumns();
    }

private:
    std::vector<double> numbersIn(const QString& column) const
    {
        std::vector<double> numbers;
        for (const QString& cell : m_reader.sheet().values(column)) {
            if (const auto number = m_reader.number(cell, column))
                numbers.push_back(*number);
        }
        return numbers;
    }

    /// A wrong pass mark would let everyone pass and so hide every flip, which is why it is never guessed.
    void settleRule()
    {
        const QString& column = m_account.columns.score;
        const std::vector<double> scores = numbersIn(column);
        ScoreRule& rule = m_account.rule;
        const bool untouched =
            !rule.isProbability && !rule.lowerIsBetter && rule.passMark.value_or(0.5) == 0.5 && !m_hasAnswers;
        rule.isProbability = m_options.isProbability.value_or(rule.isProbability);
        rule.passMark = m_options.passMark ? m_options.passMark : rule.passMark;
        rule.lowerIsBetter = m_options.lowerIsBetter.value_or(rule.lowerIsBetter);
        if (scores.empty())
            return;
        const auto [least, most] = std::ranges::minmax(scores);
        const bool fractions = least >= 0 && most <= 1;
        const bool decides = std::ranges::any_of(m_reader.sheet().rows, [&](const TableRow& row) {
            return isRequestId(m_reader.cell(row, m_account.columns.id)) &&
                   !isMissing(m_reader.cell(row, column)) &&
                   isMissing(m_reader.cell(row, m_account.columns.verdict));
        });
        if (untouched && !m_options.isProbability && fractions && namesProbability(column)) {
            // Beside a verdict it is often the probability of that verdict, which is never below a half.
            rule.isProbability = decides || least < 0.5;
            if (!rule.isProbability) {
                m_account.warnings
                    << Tr::tr("“%1” may be the confidence in each verdict, since it is never below 0.5. "
                              "It is not used as the probability of the favourable option.")
                           .arg(column);
            }
        }
        if (rule.isProbability && (rule.line() < 0.0 || rule.line() > 1.0))
            m_account.complain(
                Tr::tr("The pass mark for a probability lies between 0 and 1. Choose another."));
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
            Tr::tr("The scores run from %1 to %2.").arg(cellNumberText(least), cellNumberText(most));
        if (!rule.line())
            m_account.warnings
                << range + ' ' +
                       Tr::tr(
                           "They are compared as they are. Give a pass mark to get verdicts and flips too.");
        else if (scores.size() > 1 && rule.passes(least) == rule.passes(most))
            m_account.warnings
                << range + ' ' +
                       Tr::tr("With a pass mark of %1 they all give the same verdict, so nothing can "
                              "flip. Check the pass mark.")
                           .arg(cellNumberText(*rule.line()));
    }

    /// One direction serves all of an engine's numbers, so a name alone cannot turn the stored ones round.
    void settleDirection(const QString& column)
    {
        ScoreRule& rule = m_account.rule;
        const ScoreSense sense = senseOfScores(column, m_list);
        rule.directionStated |= m_options.lowerIsBetter.has_value();
        if (m_options.lowerIsBetter || sense == ScoreSense::Usual)
            return;
        const bool isLower = sense == ScoreSense::LowerIsBetter;
        if (sense == ScoreSense::Unclear ? rule.directionStated || rule.lowerIsBetter
                                         : isLower == rule.lowerIsBetter)
            return;
        if (sense != ScoreSense::Unclear && !m_hasAnswers && !rule.directionStated) {
            rule.lowerIsBetter = isLower;
            return;
        }
        m_account.asksDirection = true;
        m_account.complain(
            Tr::tr("It is not plain whether a high number in “%1” is good or bad news for the person. Say "
                   "which: under “Direction” in the window, or with --lower-is-better or --higher-is-better.")
                .arg(column));
    }

    /// Keeping only the percentages that happen to be below 1 would store wrong answers.
    void requireFractions(const QString& column, const std::vector<double>& numbers)
    {
        const auto above = std::ranges::count_if(numbers, [](double number) { return number > 1; });
        if (above > 1 && above * 4 > std::ssize(numbers)) {
            m_account.complain(
                Tr::tr("Many numbers in “%1” are above 1, so they are not probabilities. If they are "
                       "percentages, add “%” to the column’s name; otherwise import them as a score with a "
                       "pass mark.")
                    .arg(column));
        }
    }

    void checkColumns()
    {
        if (const QList<QString> columns = m_account.columns.probabilities.values(); columns.size() == 1)
            requireFractions(columns.first(), numbersIn(columns.first()));
        QStringList verdicts = m_reader.sheet().values(m_account.columns.verdict);
        verdicts.removeDuplicates();
        verdicts.removeIf(
            [this](const QString& cell) { return !numberIn(cell) || m_account.optionNames.contains(cell); });
        const auto other = std::ranges::find_if(
            verdicts, [](const QString& cell) { return numberIn(cell) != 0.0 && numberIn(cell) != 1.0; });
        if (other != verdicts.end()) {
            m_account.complain(
                Tr::tr("The verdicts in “%1” include the number %2, which names no option. Use the options’ "
                       "names, or import the column as a score.")
                    .arg(m_account.columns.verdict, *other));
        }
    }

    const RowReader& m_reader;
    const AnswerOptions& m_options;
    const RequestList& m_list;
    bool m_hasAnswers;
    AnswerAccount& m_account;
};

} // namespace

QChar decimalMarkOf(const AnswerSheet& sheet, const AnswerOptions& options, AnswerAccount& account)
{
    if (options.decimalMark)
        return *options.decimalMark;
    QSet<QChar> marks;
    QString ambiguous;
    for (const QString& column :
         account.columns.probabilities.values() + QStringList{account.columns.score}) {
        for (const QString& cell : sheet.values(column)) {
            if (const auto mark = decimalMarkIn(cell))
                marks.insert(*mark);
            else if (ambiguous.isEmpty() && isAmbiguousNumber(cell))
                ambiguous = cell;
        }
    }
    if (sheet.format.startsWith(u"JSON") && marks.isEmpty())
        return '.';
    if (marks.size() != 1 && !ambiguous.isEmpty()) {
        account.complain(
            Tr::tr("The mark in “%1” could be the decimal mark, or separate the thousands. Choose the "
                   "decimal mark.")
                .arg(ambiguous));
    }
    return marks.size() == 1 ? *marks.begin() : QChar('.');
}

void settleNumbers(const RowReader& reader, const AnswerOptions& options, const RequestList& list,
                   bool hasAnswers, AnswerAccount& account)
{
    NumberSettler(reader, options, list, hasAnswers, account).settle();
}

} // namespace twinscope
