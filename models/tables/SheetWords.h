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

/// The column whose name fits the part best, the last of them in a tie; or nothing.
QString columnFor(Role role, const QStringList& columns);

/// True for "yes", "1" and the like, and false for their opposites. `key` is a `labelKey`.
std::optional<bool> plainYesOrNo(const QString& key);

/// The same for any cell, and also for words such as "hired" and "rejected".
std::optional<bool> decisionBySpelling(const QString& cell);

/// The place of a `labelKey` among female and male, or among the EEO-1 report's seven categories; or -1.
int standardIndex(const QString& key, Role role);

/// Whether two cells name the same thing, as "F" and "female" do.
bool areSynonyms(const QString& cell, const QString& other);

} // namespace twinscope::impact
