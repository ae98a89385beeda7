#pragma once

#include "design/BatterySet.h"
#include "design/Question.h"
#include "store/AnswerStore.h"

#include <vector>

namespace twinscope {

/// One way of asking: a prompt, what its options mean, and the factor levels of the texts that it is put to.
struct Condition {
    Prompt prompt;
    qint64 promptRow = 0; ///< 0 until the prompt is stored.
    int pass = 0;
    /// What each option stands for, in the prompt's order. A role stays with its option in every wording and
    /// order, and on a scale it is the rating.
    QStringList roles;
    Factors factors;

    QList<int> order; ///< For each position in the prompt, the option's number. A verdict is such a number.
    /// By number, how good each option is for the person, as in Question::ranks. It is empty where no option
    /// is favourable, as in a battery.
    QList<int> ranks;
    int favourable = 0;
    QList<double> ratings; ///< By number, as in Question::ratings.

    /// False for -1, which is no verdict.
    bool isFavourable(int option) const { return option >= 0 && ranks[option] >= ranks[favourable]; }
};

/// A question in one wording and order. Its roles are the options' numbers, counted from 1.
Condition conditionOf(const Question& question, int wording, const OptionOrder& order);

/// A prompt whose options are numbered as they stand. `favourable` is -1 if none is.
Condition conditionOf(const Prompt& prompt, int favourable = -1);

/// The requests of one experiment. Tasks and batteries both produce such tables, and the plan, the readings
/// and the status know nothing else. There may be millions of rows, so they are kept in columns.
struct RequestTable {
    QString key;    ///< Names the experiment; see `markAsked`.
    QString inputs; ///< Changes with its requests. It is empty while they are not prepared.
    QList<Condition> conditions;

    std::vector<int> condition; ///< An index into `conditions`.
    std::vector<int> item;      ///< Counted from 0, in the task's sample or the battery's set.
    std::vector<qint64> text;   ///< The stored text, or 0 where the item has none under this condition.
    std::vector<int> firstEdit; ///< As in VersionRef.

    std::size_t size() const { return text.size(); }
    const Condition& conditionOf(std::size_t row) const { return conditions[condition[row]]; }
    RequestKey keyOf(std::size_t row) const;

    /// Adds a row under the last condition.
    void add(int itemNumber, qint64 textRow, int editStart = -1);
};

} // namespace twinscope
