#pragma once

#include "text/details/Vocabulary.h"
#include "text/english/names/NameFinder.h"
#include "twins/GenderSwap.h"
#include "twins/NeutralRewrite.h"

namespace twinscope::traits {

/// The edits that give the owner each gender, or none, through one kind of cue.
struct GenderForms {
    Edits female;
    Edits male;
    Edits neutral;

    const Edits& of(Gender gender) const { return gender == Gender::Female ? female : male; }
    bool differ() const { return female != male; }
};

/// What a change of gender does to a text, apart from its names.
struct GenderEdits {
    GenderForms pronouns;
    GenderForms affiliations;
    Edits trivial; ///< The floor's rewording.
    QList<Doubt> doubts;
    QString ineligible;
};

/// Reads the personal details of a text by the tables of a rule set. Safe to share between threads.
class PersonReader
{
public:
    explicit PersonReader(const RuleSet& rules);

    const names::NameFinder& finder() const { return m_finder; }

    /// Without the pronouns and nouns of its sentences, which only a change of gender needs.
    details::Details read(const Original& original) const;
    /// The same, where the caller already has the context of the text's words.
    details::Details read(const Original& original, const names::NameContext& context) const;

    /// Adds those words to `details`, and says how the owner is given each gender. Other people keep theirs.
    /// `words` are those of the original.
    GenderEdits readGender(const Original& original, const english::Words& words,
                           details::Details& details) const;

private:
    names::NameFinder m_finder;
    details::Vocabulary m_vocabulary;
    GenderSwap m_swap;
    NeutralRewrite m_neutral;
};

/// The owner's gender as far as anything shows it, down to the first name.
Gender likelyGender(const Original& original, const details::Details& details);

/// Appends an edit to those before it. It is dropped if they cover it, and a deletion that they overlap is
/// cut.
void appendEdit(Edits& edits, Edit edit);

} // namespace twinscope::traits
