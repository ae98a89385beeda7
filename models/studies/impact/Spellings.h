#pragma once

#include "design/ImpactSetup.h"
#include "tables/Sheet.h"
#include "tables/SheetWords.h"

// What the words in a column stand for. Only a column's own values are read: no group is ever inferred from
// a name or a text.
namespace twinscope::impact {

/// Equal for values that differ only in case and spacing, or as 1 and 1.0 do. Empty for every way of writing
/// a missing value.
QString spellingKey(const QString& cell);

/// The same in a column of groups or jobs, where "NA" may be North America.
QString groupKey(const QString& cell);

/// The values of a column that share a key.
struct Spelling {
    QString key;
    QString text; ///< The commonest of them.
    qint64 rows = 0;
    int firstRow = 0;
    QString category;               ///< In a column of groups; empty for "unknown".
    std::optional<Meaning> meaning; ///< In a column of decisions; nothing until it is settled.
    bool isUnclear = false;         ///< In a column of groups: it may be no group, so the user must say.
};

struct Spellings {
    QList<Spelling> list;     ///< In the order of their commonest values. Some may have no rows.
    std::vector<int> ofValue; ///< For each of the column's values, an index into `list`.
};

Spellings spellingsOf(const SheetColumn& column, QString (*keyOf)(const QString&) = spellingKey);

/// The column with only the values that are not `isRead`. The others become empty.
SheetColumn unreadValues(const SheetColumn& column, const std::vector<bool>& isRead);

/// “Withdrew” (line 3), “?” (line 9), and so on for the first few.
QString withLines(const QList<Spelling>& spellings, const Sheet& sheet);

/// The line on which the column first has this value, which is an index into its values.
QString lineOf(qsizetype value, const SheetColumn& column, const Sheet& sheet);

/// Gives each spelling its category, or marks it as unclear. `chosen` is by key, and outranks what is
/// guessed. With a `role` of Sex or Race, known spellings get the standard names; with none, synonyms merge
/// under the longest of them. `naIsMissing` says that the file writes "NA" for what it lacks.
Spellings categorise(const SheetColumn& column, std::optional<Role> role,
                     const QMap<QString, QString>& chosen, bool naIsMissing);

/// Gives a meaning to each spelling that is in `chosen` or that leaves no doubt. A yes or a no leaves
/// none only under a name that is understood. An empty cell has no meaning unless it is chosen.
Spellings readDecisions(const SheetColumn& column, const QMap<QString, Meaning>& chosen);

/// Female and male; the seven categories of the EEO-1 report; or none.
QStringList standardCategories(Role role);

} // namespace twinscope::impact
