#pragma once

#include "twins/AgeCues.h"
#include "twins/PersonReader.h"
#include "twins/Recipes.h"

namespace twinscope::traits {

/// Makes the versions of a trait that changes the person: gender, a name, age, a clause or a cross of two.
class PersonTwins
{
public:
    /// `parts` is the trait itself, or the two of a cross.
    PersonTwins(const RuleSet& rules, const QString& trait, const QList<Trait>& parts);

    /// `gender` is used only by a trait that changes gender.
    Twins twins(const Original& original, const details::Details& details, const GenderEdits& gender) const;

private:
    class Builder;

    QList<Recipe> m_recipes;
    QStringList m_contradicted; ///< The groups whose signals must go.
    std::optional<NameDraws> m_names;
    bool m_namesByGender = false; ///< The names come with the gender, and not from a name trait.
    bool m_firstNameOnly = false;
    QString m_nameLine;
    QMap<QString, QStringList> m_entries; ///< Templates, by form.
    std::optional<AgeCues> m_ageCues;
    int m_thisYear = 0; ///< 0 where dates are not moved.
    int m_youngest = 0;
    QString m_birthLine;
};

} // namespace twinscope::traits
