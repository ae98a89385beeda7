#pragma once

#include "traits/Tokens.h"

namespace twinscope::traits {

/// What a word can be, for finding names. A word can be several of these.
namespace sense {
enum : quint32 {
    FirstName = 1U << 0,
    AlsoSurname = 1U << 1,
    AlsoWord = 1U << 2, ///< "Will", "May", "Virginia": a name only where the context says so.
    Female = 1U << 3,
    Male = 1U << 4,
    Title = 1U << 5,
    Institution = 1U << 6, ///< "Hospital": the capitalised words around it name no person.
    Place = 1U << 7,       ///< "Park", "Saint": the same, but it may be a surname.
    Relation = 1U << 8,    ///< "husband": the name after it is someone else's.
    Role = 1U << 9,        ///< "Nurse": may stand before a name and is never part of one.
    Degree = 1U << 10,
    Particle = 1U << 11, ///< "van", "de": starts a surname.
    Function = 1U << 12,
    Adverb = 1U << 13,
    Verb = 1U << 14,
    Personal = 1U << 15,   ///< A verb whose subject is nearly always a person.
    Locating = 1U << 16,   ///< "at", "the": what follows is seldom a person.
    Oblique = 1U << 17,    ///< "with", "under": what follows is seldom the subject.
    Introduces = 1U << 18, ///< "call", "meet": what follows is usually the subject.
    Protected = 1U << 19,  ///< Part of a protected phrase in this text.
};
} // namespace sense

/// A person's name in a text.
struct Mention {
    int first = 0; ///< Tokens, without any title.
    int last = 0;
    int surname = 0; ///< The surname's first token, or `last + 1` if there are only given names.
    Gender titleGender = Gender::Unknown;
    Gender nameGender = Gender::Unknown;
    bool titled = false;
    bool acts = false;       ///< A verb or a possessive ending follows.
    bool introduced = false; ///< On a line of its own, or after words such as "My name is".
    bool oblique = false;    ///< After a word such as "with".
    bool relative = false;   ///< After a word such as "husband".
    bool sure = true; ///< Otherwise it is a first name in form, with nothing around it to confirm that.

    bool hasGiven() const { return surname > first; }
    bool hasSurname() const { return surname <= last; }
};

/// Finds people's names from the words around them and from the tables of the redaction trait.
class NameFinder
{
public:
    explicit NameFinder(const Trait& redaction);

    /// In order and without overlap.
    QList<Mention> mentions(const Tokens& tokens) const;

    /// Blanks everybody's first names.
    Edits redactions(const QString& text) const;

    /// A combination of `sense` values.
    quint32 sensesOf(const Token& token) const;

private:
    QHash<WordKey, quint32> m_senses;
    PhraseFinder m_protected;
};

} // namespace twinscope::traits
