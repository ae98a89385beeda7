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
    /// What one level, or one half of a crossed level, does to a text.
    struct Recipe {
        QString level;
        Gender writtenGender = Gender::Unknown; ///< Unknown keeps the text's own.
        bool reworded = false;
        std::optional<NameLevel> name;
        QList<Statement> aboutWoman;
        QList<Statement> aboutMan;
    };

    QList<Recipe> recipesOf(const Trait& trait);
    QList<PersonName> draw(const QString& id, int group, Gender gender) const;

    QList<Recipe> m_recipes;
    QList<NameGroup> m_groups;
    bool m_firstNameOnly = false;
    QString m_nameLine;
    std::optional<AgeCues> m_ageCues;
};

} // namespace twinscope::traits
