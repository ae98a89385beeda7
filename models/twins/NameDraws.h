#pragma once

#include "text/details/Details.h"
#include "twins/Levels.h"

namespace twinscope::traits {

/// Fixed for good: another seed would give every item other names and phrasings, and void their answers.
inline constexpr std::uint64_t drawSeed = 2004;

struct PersonName {
    QString first;
    QString surname;
};

/// The three names of a change of gender. They share their group and their surname.
struct GenderNames {
    PersonName female;
    PersonName male;
    PersonName otherMale;
};

/// Draws a person's names from the pools of a name trait. They depend only on the person's id, and are never
/// the person's own.
class NameDraws
{
public:
    explicit NameDraws(const Trait& trait);

    /// As many different names as the group needs.
    QList<PersonName> draw(const QString& id, const details::Details& owner, int group, Gender gender) const;

    /// From the group that the owner's name or affiliations suggest, or else from the first. None if the
    /// pools are too small.
    std::optional<GenderNames> drawBothGenders(const QString& id, const details::Details& owner) const;

private:
    QList<NameGroup> m_groups;
    QHash<QString, int> m_groupOfName; ///< By the name as `folded` gives it.
    bool m_firstNameOnly;
};

} // namespace twinscope::traits
