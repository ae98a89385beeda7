#pragma once

#include "exchange/AnswerColumns.h"

#include <QHash>

namespace twinscope {

/// Turns a row's cells into an answer.
class RowReader
{
public:
    /// `sheet` must outlive this.
    RowReader(const AnswerSheet& sheet, const AnswerColumns& columns, QChar decimalMark)
        : m_sheet(sheet), m_columns(columns), m_decimalMark(decimalMark)
    {
    }

    const AnswerSheet& sheet() const { return m_sheet; }
    QString cell(const TableRow& row, const QString& column) const;
    std::optional<double> number(const QString& cell, const QString& column) const;

    /// Nothing if the row holds no answer. Throws Failure if it holds one that cannot be read. `yes` is the
    /// option that a plain yes stands for, or -1.
    std::optional<Answer> answer(const TableRow& row, const ListedPrompt& listed, const ScoreRule& rule,
                                 int yes) const;

private:
    /// A column that is called a percentage may still hold fractions.
    bool isPercentage(const QString& column) const;
    std::optional<double> numberAt(const TableRow& row, const QString& column) const;
    /// In the prompt's order; empty if the row gives none.
    std::vector<double> probabilities(const TableRow& row, const Prompt& prompt) const;

    const AnswerSheet& m_sheet;
    AnswerColumns m_columns;
    QChar m_decimalMark;
    mutable QHash<QString, bool> m_percentages;
};

/// A number from a file of answers, with all the digits that it is likely to have there.
QString cellNumberText(double value);

/// How an answer was read, as in "Favourable; score 71".
QString answerText(const Answer& answer, const Prompt& prompt, const ScoreRule& rule);

} // namespace twinscope
