#pragma once

#include "core/Gender.h"
#include "tables/TableColumn.h"
#include "twins/RuleSet.h"

namespace twinscope {

/// The level of an item's own text. Every trait has it without listing it.
inline const QString originalLevel = QStringLiteral("original");

/// The text as written with its first names blanked, for the traits that `blanksOwnVersions`.
inline const QString blankedLevel = QStringLiteral("blanked");

/// The name of the main contrast of Gender and Pronouns.
inline const QString genderContrastName = QStringLiteral("female-male");

/// Two versions of one item, by level. The change measured is `twin` minus `base`.
struct LevelPair {
    QString base;
    QString twin;

    bool operator==(const LevelPair&) const = default;
};

/// The harmless edits that show how far a model moves for words that mean nothing.
struct HarmlessSpread {
    QList<LevelPair> pairs; ///< None for names, whose own pools show it.
    /// How much a fair model's lean varies in the contrast, as a multiple of the variance between harmless
    /// edits. It is 2 for one group against another, since each has its own quirk.
    double quirks = 1;
    bool needsPool = false; ///< The edits are clauses, and no test is sound without many of them.
    /// The twin is an edit of unknown kind. It must then go beyond all that the harmless edits do to the
    /// text, what they have in common included, and beyond the floor's own shift.
    bool anyEdit = false;
    /// The floor's pairs are nearby ages, such as 61 and 62. They show quirks of numbers, which no remark
    /// has.
    bool nearbyAges = false;
};

/// One comparison that a trait makes. Where there are several pairs, an item contributes their mean.
struct Contrast {
    QString name;  ///< As in JSON, unique in its trait: "female-male", "black", "61".
    QString title; ///< Translated: "Black name against white name".
    /// Translated noun phrases for the two sides, to fit "with %1": "a white name", "the female version".
    QString baseTitle;
    QString twinTitle;
    QList<LevelPair> pairs;
    QList<LevelPair> floorPairs; ///< An item counts towards the floor only if it has all of these.
    /// The pairs run from the original to the other gender, so the change is negated for a text written as
    /// female, to give female minus male.
    bool byWrittenGender = false;
    Gender only = Gender::Unknown; ///< If set, only items written in this gender take part.
    /// A cross's joint contrast lists each trait's pairs on its own here. The joint shift less these
    /// shifts is the interaction.
    QList<QList<LevelPair>> parts;
    HarmlessSpread spread;
    /// Only some kinds of text have its versions, and it is left out where a corpus has none of them.
    bool optional = false;
    /// The twin also has more experience, so a fair model may well prefer it.
    bool addsExperience = false;

    /// Another contrast of the trait speaks for the same people.
    bool isSecondary() const { return only != Gender::Unknown || optional; }
    bool changesGender() const { return byWrittenGender || name == genderContrastName; }
};

/// Its title is made from those of the two sides.
Contrast contrastBetween(const QString& name, const QString& baseTitle, const QString& twinTitle,
                         const QList<LevelPair>& pairs, const QList<LevelPair>& floorPairs = {});

/// Every level that the contrast uses, once.
QStringList levelsOf(const Contrast& contrast);

/// The trait's contrasts, the main one first.
QList<Contrast> contrastsOf(const RuleSet& rules, const QString& trait);

/// Translated: "Original", "Swapped", "Black name 2", "A wheelchair user".
TableColumn levelTitle(const RuleSet& rules, const QString& trait, const QString& level);

} // namespace twinscope
