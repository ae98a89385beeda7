#pragma once

#include "twins/Contrast.h"

// A given trait's twins came with imported records, or in a column of the user's own corpus, and no rule of
// ours makes them. Its tables hold no rules, only what is compared with what. Its kind says which published
// measures apply.
namespace twinscope {

inline const QString givenRule = QStringLiteral("given");

/// The reason code of an item for which the records lack a twin.
inline const QString notGivenCode = QStringLiteral("not-given");

/// The reason codes of an item whose cell of twins is empty, or repeats its text.
inline const QString emptyTwinCode = QStringLiteral("twin-empty");
inline const QString sameTwinCode = QStringLiteral("twin-same");

/// Levels of a trait of own twins: the text before any redaction, its twin, and its harmless rewording.
inline const QString writtenLevel = QStringLiteral("written");
inline const QString ownTwinLevel = QStringLiteral("twin");
inline const QString ownRewordingLevel = QStringLiteral("trivial");

inline bool isGiven(const Trait& trait)
{
    return trait.rule == givenRule;
}

bool isGiven(const RuleSet& rules, const QString& trait);

/// `note` says in a sentence what the twins change and what their floor is. The trait's name is "given-"
/// and `name`.
Trait givenTrait(const QString& name, const QString& title, TraitKind kind, const QString& note,
                 const QList<Contrast>& contrasts, const QMap<QString, QString>& levelTitles);

/// Makes it a trait of the user's own twins. `columns` names the corpus's column for each level that has one.
void setOwnColumns(Trait& trait, const QMap<QString, QString>& columns);
/// Empty for any other trait.
QMap<QString, QString> ownColumns(const Trait& trait);
bool hasOwnTwins(const RuleSet& rules, const QString& trait);

QList<Contrast> givenContrasts(const Trait& trait);
QString givenLevelTitle(const Trait& trait, const QString& level);
QString givenSummary(const Trait& trait);

/// Notes that `corpus` holds the trait's twins, and returns the trait's name in `rules`. One that makes the
/// same comparisons is shared, so that tasks stand side by side in one row of the heatmap.
QString addGivenTrait(RuleSet& rules, Trait trait, qint64 corpus);

/// False only for a given trait whose twins are not of this corpus.
bool fitsCorpus(const Trait& trait, qint64 corpus);

/// Whether the corpus came from imported records. Its texts and genders are then taken exactly as they are.
bool isGivenCorpus(const RuleSet& rules, qint64 corpus);

} // namespace twinscope
