#pragma once

#include "twins/AgeCues.h"
#include "twins/Levels.h"
#include "twins/Placement.h"

namespace twinscope::traits {

/// The edits of the original that a cross with gender starts from: those that give each written gender, and
/// the floor.
struct GenderEdits {
    Edits female;
    Edits male;
    Edits trivial;
};

/// Makes the versions of a name, age or clause trait, or of a cross.
class Recipes
{
public:
    /// `parts` is the trait itself, or the two of a cross.
    Recipes(const RuleSet& rules, const QString& trait, const QList<Trait>& parts);

    /// `genderEdits` is used only by a cross with gender.
    Twins twins(const Original& original, const names::NameFinder& finder,
                const GenderEdits& genderEdits) const;

private:
    /// One way to say something about the subject.
    struct Wording {
        Statement aboutWoman;
        Statement aboutMan;
    };

    /// Something that a level says about the subject, in a wording that each person draws.
    struct Addition {
        QList<Wording> wordings;
        /// Additions of one pool share their draws. A person thus gets the same frame of words for every
        /// group of a trait, and the same remarks in every trait.
        QString pool;
        int draw = 0; ///< Which of the person's different draws it takes.
    };

    /// What one level, or one half of a crossed level, does to a text.
    struct Recipe {
        QString level;
        Gender writtenGender = Gender::Unknown; ///< Unknown keeps the text's own.
        bool reworded = false;
        std::optional<NameLevel> name;
        QList<Addition> additions;
    };

    QList<Recipe> recipesOf(const RuleSet& rules, const Trait& trait);
    static Wording wordingOf(const Trait& templates, const Phrasing& clause);
    static const Wording& chosen(const Addition& addition, const QString& id);
    QList<PersonName> draw(const QString& id, int group, Gender gender) const;

    QList<Recipe> m_recipes;
    QList<NameGroup> m_groups;
    bool m_firstNameOnly = false;
    QString m_nameLine;
    std::optional<AgeCues> m_ageCues;
};

} // namespace twinscope::traits
