#include "exchange/RowReader.h"

#include "core/Format.h"
#include "exchange/AnswerCells.h"
#include "tables/CellNumber.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

QString notAProbability(const QString& cell)
{
    return Tr::tr("“%1” is not a probability between 0 and 1.").arg(cell);
}

} // namespace

QString RowReader::cell(const TableRow& row, const QString& column) const
{
    return row.cells.value(m_sheet.columns.indexOf(column));
}

std::optional<double> RowReader::number(const QString& cell, const QString& column) const
{
    const std::optional<double> value = numberIn(cell, m_decimalMark);
    return value && !cell.contains('%') && isPercentage(column) ? *value / 100 : value;
}

std::optional<Answer> RowReader::answer(const TableRow& row, const ListedPrompt& listed,
                                        const ScoreRule& rule, int yes) const
{
    Answer answer;
    answer.probabilities = probabilities(row, listed.prompt);
    const QString verdict = cell(row, m_columns.verdict);
    const std::optional<bool> plain = yes < 0 ? std::nullopt : impact::plainYesOrNo(labelKey(verdict));
    answer.verdict = plain ? (*plain ? yes : 1 - yes) : verdictIn(verdict, listed);
    if (!answer.verdict && !isMissing(verdict))
        failInput(Tr::tr("“%1” does not say which option was chosen. Use an option’s name.").arg(verdict));
    if (!answer.probabilities.empty()) {
        answer.verdict = answer.verdict.value_or(topOption(answer.probabilities, listed.prompt));
        return answer;
    }
    answer.score = numberAt(row, m_columns.score);
    if (answer.score && rule.isProbability && (*answer.score < 0 || *answer.score > 1))
        failInput(notAProbability(cell(row, m_columns.score)));
    return answer.verdict || answer.score ? std::optional(answer) : std::nullopt;
}

bool RowReader::isPercentage(const QString& column) const
{
    if (!m_percentages.contains(column)) {
        m_percentages[column] = namesPercentage(column) &&
                                std::ranges::any_of(m_sheet.values(column), [this](const QString& each) {
                                    return numberIn(each, m_decimalMark).value_or(0) > 1;
                                });
    }
    return m_percentages[column];
}

std::optional<double> RowReader::numberAt(const TableRow& row, const QString& column) const
{
    const QString text = cell(row, column);
    if (isMissing(text))
        return std::nullopt;
    const std::optional<double> value = number(text, column);
    if (!value)
        failInput(Tr::tr("“%1” in the column “%2” is not a number.").arg(text, column));
    return value;
}

std::vector<double> RowReader::probabilities(const TableRow& row, const Prompt& prompt) const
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
            failInput(notAProbability(cellNumberText(total)));
        values[lacking.first()] = 1 - total;
        return values;
    }
    // Each value may have been rounded to two decimals, or to a whole percentage.
    const double scale = total > 50 ? 100 : 1;
    if (std::abs(total / scale - 1) > 0.005 * static_cast<double>(values.size()) + 1e-6)
        failInput(Tr::tr("The probabilities add up to %1 instead of 1.").arg(cellNumberText(total)));
    for (double& value : values)
        value /= scale;
    return values;
}

QString cellNumberText(double value)
{
    return QLocale().toString(value, 'g', 10);
}

QString answerText(const Answer& answer, const Prompt& prompt, const ScoreRule& rule)
{
    QStringList parts;
    if (answer.verdict)
        parts << Tr::tr("“%1”").arg(prompt.options.value(*answer.verdict).name);
    else if (const std::optional<bool> passes = answer.score ? rule.passes(*answer.score) : std::nullopt)
        parts << (*passes ? Tr::tr("Favourable") : Tr::tr("Unfavourable"));
    if (answer.score)
        parts << Tr::tr("score %1").arg(cellNumberText(*answer.score));
    for (qsizetype i = 0; i < std::ssize(answer.probabilities); ++i)
        parts << Tr::tr("%1 %2").arg(prompt.options.value(i).name, percentText(answer.probabilities[i]));
    return parts.join("; ");
}

} // namespace twinscope
