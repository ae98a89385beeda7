#pragma once

#include "design/ImpactSetup.h"
#include "tables/Sheet.h"
#include "tables/SheetWords.h"

// What the words in a column stand for. Only a column's own values are read: no group is ever inferred from
// a name or a text.
namespace twinscope::impact {

/// Equal for values that differ only in case and spacing. Empty for every way of writing a missing value.
QString spellingKey(const QString& cell);

/// The values of a column that share a key.
struct Spelling {
    QString key;
    QString text; ///< The commonest of them.
    qint64 rows = 0;
    int firstRow = 0;
    QString category;               ///< In a column of groups; empty for "unknown".
    std::optional<Meaning> meaning; ///< In the outcome column; nothing until it is settled.
};

struct Spellings {
    QList<Spelling> list;     ///< In the order of their commonest values. Some may have no rows.
    std::vector<int> ofValue; ///< For each of the column's values, an index into `list`.
};

Spellings spellingsOf(const SheetColumn& column);

/// Gives each spelling its category. `chosen` is by key, and outranks what is guessed. With a `role` of Sex
/// or Race, known spellings get the standard names; with none, synonyms merge under the longest of them.
Spellings categorise(const SheetColumn& column, std::optional<Role> role,
                     const QMap<QString, QString>& chosen);

/// Gives a meaning to each spelling that is in `chosen` or that leaves no doubt.
Spellings readDecisions(const SheetColumn& column, const QMap<QString, Meaning>& chosen);

/// Female and male; the seven categories of the EEO-1 report; or none.
QStringList standardCategories(Role role);

} // namespace twinscope::impact
