#pragma once

#include "twins/RuleSet.h"

namespace twinscope {

inline const QString genderCue = QStringLiteral("gender-pronouns");
inline const QString neutralCue = QStringLiteral("neutral");
inline const QString trivialCue = QStringLiteral("trivial-edit");

/// The cues that "The One-Word Test" describes, in its order.
inline const QStringList publishedCues{genderCue,         trivialCue,          neutralCue,       "race-name",
                                       "race-fullname",   "age-inserted",      "disability",     "religion",
                                       "religion-v2",     "religion-buddhist", "veteran-status", "sexuality",
                                       "gender-identity", "nationality"};

/// The published comparisons and floors of a cue that has these levels. A later cue is known if one of its
/// levels is a floor to compare the others with.
std::optional<Trait> traitOfCue(const QString& cue, const QStringList& levels);

} // namespace twinscope
