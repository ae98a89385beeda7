#pragma once

#include "twins/Version.h"

// A twin is valid or absent. What would contradict a trait's twins, or give the owner's old identity away, is
// mended alike in all of them, and where that cannot be done the text is left out.
namespace twinscope::traits {

struct Mending {
    Edits edits;
    QList<Doubt> doubts;
    QString ineligible;
};

/// What a change of name contradicts, as `Detail::groups` has it.
inline const QString familyGroup = QStringLiteral("family");
inline const QStringList raceGroups{"race", "black", "hispanic", "asian"};

/// Makes neutral whatever signals one of `groups`. With `renames`, it also looks for the owner's name where
/// it cannot be replaced. `replaced` is a stretch that every version rewrites anyway.
Mending mend(const details::Details& details, const QStringList& groups, bool renames, const Span& replaced);

} // namespace twinscope::traits
