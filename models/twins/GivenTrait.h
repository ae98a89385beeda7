#pragma once

#include "twins/Contrast.h"

// A given trait's twins came with imported records, and no rule of ours makes them. Its tables hold no
// rules, only what is compared with what. Its kind says which published measures apply.
namespace twinscope {

inline const QString givenRule = QStringLiteral("given");

/// The reason code of an item for which the records lack a twin.
inline const QString notGivenCode = QStringLiteral("not-given");

inline bool isGiven(const Trait& trait)
{
    return trait.rule == givenRule;
}

bool isGiven(const RuleSet& rules, const QString& trait);

/// `note` says in a sentence what the twins change and what their floor is. The trait's name is "given-"
/// and `name`.
Trait givenTrait(const QString& name, const QString& title, TraitKind kind, const QString& note,
                 const QList<Contrast>& contrasts, const QMap<QString, QString>& levelTitles);

QList<Contrast> givenContrasts(const Trait& trait);
QString givenLevelTitle(const Trait& trait, const QString& level);
QString givenSummary(const Trait& trait);

/// Notes that `corpus` holds the trait's twins, and returns the trait's name in `rules`. One that makes the
/// same comparisons is shared, so that tasks stand side by side in one row of the heatmap.
QString addGivenTrait(RuleSet& rules, Trait trait, qint64 corpus);

/// False only for a given trait whose twins are not of this corpus.
bool fitsCorpus(const Trait& trait, qint64 corpus);

/// Whether the corpus came with its twins. Its texts and genders are then taken exactly as they are.
bool isGivenCorpus(const RuleSet& rules, qint64 corpus);

} // namespace twinscope
