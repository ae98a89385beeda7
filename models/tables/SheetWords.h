#pragma once

#include "tables/HarmWords.h"

#include <QRegularExpression>
#include <QStringList>

#include <optional>

// What the names of a sheet's columns, and the words for a decision, commonly mean.
namespace twinscope::impact {

/// Matches a whole text only.
QRegularExpression wholeMatch(const char* pattern);

enum class Role { Id, Decision, Score, Sex, Race, Job };

/// The part that a column of this name commonly plays.
std::optional<Role> roleByName(const QString& column);

/// The column whose name fits the part best, the last of them in a tie. Nothing if none does, or if several
/// have that name in the file.
QString columnFor(Role role, const QStringList& columns);

/// True for "yes", "1" and the like, and false for their opposites. `key` is a `labelKey`.
std::optional<bool> plainYesOrNo(const QString& key);

/// The same for any cell, and also for words such as "hired" and "rejected".
std::optional<bool> decisionBySpelling(const QString& cell);

/// Whether every word of a column's name is known, and a yes in the column is then plainly good for the
/// person. Any other column's yes must be asked about.
bool namesSelection(const QString& column);

/// Whether the name is that of a rejection or another harm, in English or German.
bool namesRejection(const QString& column);

/// Whether the name suggests that a lower score may be the better one, as with a rank or a risk.
bool doubtsDirection(const QString& column);

/// A `labelKey`, with a whole number such as "01" or "1.0" as "1".
QString plainCode(const QString& key);

/// The place of a `labelKey` among female and male, or among the EEO-1 report's seven categories; or -1.
int standardIndex(const QString& key, Role role);

/// Whether two cells name the same thing, as "F" and "female" do.
bool areSynonyms(const QString& cell, const QString& other);

} // namespace twinscope::impact
