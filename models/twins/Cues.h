#pragma once

#include "text/Edit.h"
#include "twins/RuleSet.h"

namespace twinscope {

/// What was drawn from a pool for one version. A model answers each name and each phrase a little
/// differently, so the people who share one are not independent. Each is empty where there is none.
struct Cues {
    QString phrase; ///< A clause's phrasing, a harmless remark, or the words of a harmless rewording.
    QString firstName;
    QString surname;

    bool operator==(const Cues&) const = default;
};

/// The cues as far as the edits show them, for a version that does not state its own.
Cues cuesShownBy(const RuleSet& rules, const QString& trait, const QString& level, const Edits& edits);

/// The new words of a harmless rewording, whatever their order.
QString rewordingCue(const Edits& edits);

} // namespace twinscope
