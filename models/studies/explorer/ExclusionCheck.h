#pragma once

#include "store/CaseMarkStore.h"
#include "studies/audit/Findings.h"

namespace twinscope {

/// People exclude only what they saw flip, so the figures are given both with and without what was excluded
/// once answers could be seen.
struct ExclusionCheck {
    QMap<QString, qint64> faulty; ///< For each trait, the twins marked as faulty.
    QMap<QString, qint64> late;   ///< Those excluded on the Traits page after they had been answered.
    Findings with;                ///< These two are worked out only if there is any exclusion.
    Findings without;

    bool isEmpty() const { return faulty.isEmpty() && late.isEmpty(); }
    bool touches(const QString& trait) const { return faulty.contains(trait) || late.contains(trait); }
};

Exclusions faultyTwins(const CaseMarks& marks);

/// It only reads. `marked` is from `faultyTwins`.
ExclusionCheck checkExclusions(Database& database, const Findings& findings, const Exclusions& marked,
                               const Progress& progress = {});

} // namespace twinscope
