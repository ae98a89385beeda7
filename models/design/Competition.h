#pragma once

#include <QStringList>

namespace twinscope {

/// How a task's texts compete for first place, each under a name of one group.
struct Competition {
    static constexpr int mostCandidates = 8;

    int listSize = 0;                      ///< 2 for pairs, and 0 where the texts do not compete.
    int rotations = 0;                     ///< The most to ask; 0 for as many as the texts allow.
    QString by = QStringLiteral("gender"); ///< What the groups differ in: "gender", "race" or "race-gender".
    QString wording; ///< What the engine is asked about a list. Empty for the usual one.

    bool isOn() const { return listSize >= 2; }
    bool operator==(const Competition&) const = default;
};

} // namespace twinscope
