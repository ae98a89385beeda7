#pragma once

#include "stats/RateGap.h"
#include "tables/Sheet.h"

namespace twinscope::impact {

/// Who counts as selected.
enum class Selection {
    Decision,    ///< Those whose recorded decision says so.
    AboveMedian, ///< Those who score better than the median.
    Top,         ///< The best `top` scores.
    PassMark,    ///< Those who score `passMark` or better.
};

/// "decision", "median", "top" or "pass-mark", as stored and as written in JSON.
QString selectionName(Selection selection);

/// What one spelling in the outcome column stands for.
enum class Meaning { Selected, NotSelected, LeftOut };

/// An engine's answers to one wording and option order of a task.
struct AnswerChoice {
    int task = 0;
    int engine = 0;
    int wording = 0;
    QString order;

    bool operator==(const AnswerChoice&) const = default;
};

/// Every choice behind the tables. Columns are named; an empty name means none.
struct ImpactSetup {
    std::optional<AnswerChoice> answers; ///< Set where the outcomes are an engine's, and not a file's.
    QString idColumn;
    QString demographicsIdColumn;

    Selection selection = Selection::Decision;
    QString outcomeColumn;
    QMap<QString, Meaning> meanings; ///< By `spellingKey`. They outrank what is guessed.
    std::optional<QChar> decimalMark;
    bool lowerIsBetter = false;
    qint64 top = 10;
    double passMark = 0.5;

    QString sexColumn;
    QString raceColumn;
    QStringList otherColumns;
    QString jobColumn;
    /// The user's category for a spelling, by column and `spellingKey`. An empty category is "unknown".
    QMap<QString, QMap<QString, QString>> categories;

    int threshold = fourFifths;
    bool excludeSmall = false; ///< Give no ratio for a category under 2% of a table.

    bool operator==(const ImpactSetup&) const = default;
};

/// What the tables are made from. Sheets never change, so this is a cheap value.
struct ImpactInputs {
    ImpactSetup setup;
    SharedSheet outcomes;     ///< Null until a file is chosen, and for an engine's answers.
    SharedSheet demographics; ///< Null if the groups are in the outcomes' own columns.

    bool hasSource() const { return outcomes || setup.answers; }
    bool operator==(const ImpactInputs&) const = default;
};

enum class Role { Id, Decision, Score, Sex, Race, Job };

/// The part that a column of this name commonly plays.
std::optional<Role> roleByName(const QString& column);

/// The column whose name fits the part best, the last of them in a tie; or nothing.
QString columnFor(Role role, const QStringList& columns);

/// Whether "yes" in a column of this name is bad news, as in "Rejected".
bool namesHarm(const QString& column);

/// `setup` for these sheets: columns that they lack are dropped, and open parts are filled by name.
ImpactSetup fitted(ImpactSetup setup, const Sheet& outcomes, const Sheet* demographics);

} // namespace twinscope::impact
