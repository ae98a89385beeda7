#pragma once

#include "twins/NameContext.h"

namespace twinscope::traits {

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

    /// False where a quick look shows that no gendered first name stands by itself or starts a name.
    bool mayHoldFirstName(const Tokens& tokens) const;

    quint32 sensesOf(const Token& token) const { return m_senses.of(token); }

private:
    WordSenses m_senses;
    PhraseFinder m_protected;
};

} // namespace twinscope::traits
