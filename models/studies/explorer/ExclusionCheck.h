#pragma once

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

    /// How many twins of the trait were excluded and how, or of all traits if it is empty.
    QString countSentence(const QString& trait = {}) const;

    /// The effect's flips and outcome with and without. Empty if its trait has no exclusion.
    QString figuresSentence(const QString& effect) const;
};

/// It only reads. `marked` is from `faultyTwins`.
ExclusionCheck checkExclusions(Database& database, const Findings& findings, const Exclusions& marked,
                               const Progress& progress = {});

/// "108 of 240 (45.0%)", or why there is no figure.
QString flipsText(const Effect* effect);

} // namespace twinscope
