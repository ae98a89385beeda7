#pragma once

#include "core/Json.h"

#include <QMap>
#include <QStringList>

namespace twinscope {

/// How a trait's tables are turned into twins.
enum class TraitKind {
    Gender,
    Neutral,
    FirstName,
    FullName,
    Age,
    Clause,      ///< Adds a clause. Users can make their own.
    WordSwap,    ///< Replaces words from a table. Users can make their own.
    Crossed,     ///< Two traits at once.
    TrivialEdit, ///< Not audited by itself: the floor of Gender and Neutral.
    Redaction,   ///< Not audited by itself: blanks first names for Pronouns and Neutral.
    Remarks,     ///< Not audited by itself: the pool of harmless remarks for Clause and Age.
    Pronouns,    ///< The swap of Gender's words alone, with first names blanked.
    Details,     ///< Not audited by itself: finds what a text says about its owner.
};

/// Rows of plain-text cells. `tableSpecs` says what each column means.
using RuleTable = QList<QStringList>;

/// All rules are tables of plain text, so that one editor serves every trait.
struct Trait {
    QString name;  ///< As in flags and JSON: "gender", "first-name", "gender+race".
    QString title; ///< The user's own title. Empty for the standard traits; see `traitTitle`.
    TraitKind kind = TraitKind::Clause;
    QString rule;      ///< Gender and Pronouns only: "corrected", or the published "original" or "amended".
    QStringList parts; ///< Crossed only: the names of its two traits.
    QMap<QString, RuleTable> tables;

    bool operator==(const Trait&) const = default;
};

/// A project's own copy of the rules. Cheap to copy.
struct RuleSet {
    QList<Trait> traits; ///< Always includes "redaction" and "trivial-edit".
    bool redact = true;  ///< False keeps names as written wherever gender is changed.

    const Trait* find(const QString& name) const;
    Trait* find(const QString& name);
    bool operator==(const RuleSet&) const = default;
};

/// The rules under `resources/rules`, in display order.
const RuleSet& standardRules();

inline const QString remarksTrait = QStringLiteral("harmless-remarks");

/// False for the rules of a project of format 1 or 2, where each clause trait has its own harmless clauses,
/// until the user takes up `withRemarks`.
bool hasRemarks(const RuleSet& rules);

inline const QString trivialEditTrait = QStringLiteral("trivial-edit");

inline const QString detailsTrait = QStringLiteral("personal-details");

/// False for the rules of a project of format 1 or 2, until the user takes up `withDetails`.
bool hasDetails(const RuleSet& rules);

/// Rules without personal details blank first names in the originals, and so for every trait.
inline bool blanksOriginals(const RuleSet& rules)
{
    return rules.redact && !hasDetails(rules);
}

/// Otherwise the trait, if it is of the kind Gender, swaps words only.
bool changesWholePerson(const RuleSet& rules, const Trait& trait);

/// Whether the trait's own versions have first names blanked, since its originals do not.
bool blanksOwnVersions(const RuleSet& rules, const Trait& trait);

inline bool drawsNames(TraitKind kind)
{
    return kind == TraitKind::FirstName || kind == TraitKind::FullName;
}

/// False for the kinds that only serve other traits.
bool isAuditable(const Trait& trait);

/// Changes whenever something changes that could alter the trait's twins, the rules it borrows included.
QString rulesFingerprint(const RuleSet& rules, const QString& trait);

/// A user's own Clause or WordSwap trait with no clause or word yet, named after `title`
/// and unlike any name in `rules`.
Trait newTrait(const RuleSet& rules, const QString& title, TraitKind kind);

/// The trait "first+second". Fails with Usage where the two cannot be crossed.
Result<Trait> crossTraits(const RuleSet& rules, const QString& first, const QString& second);

Json rulesToJson(const RuleSet& rules);

/// Fails with Input, naming the place, on anything but a rule set. Rows come back at their full width.
Result<RuleSet> rulesFromJson(const Json& json);

} // namespace twinscope
