#pragma once

#include "core/Gender.h"
#include "text/english/PhraseTable.h"
#include "text/english/names/NameContext.h"

namespace twinscope::names {

/// A person's name in a text.
struct NameMention {
    int first = 0; ///< Words, without any title.
    int last = 0;
    int surname = 0; ///< The surname's first word, or `last + 1` if there are only given names.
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

/// Finds people's names from the words around them.
class NameFinder
{
public:
    /// No name is found inside a phrase in the first column of `protectedPhrases`.
    NameFinder(WordSenses senses, const QList<QStringList>& protectedPhrases);

    /// `words` and this finder must outlive the result.
    NameContext contextOf(const Words& words) const { return {words, m_senses}; }

    /// In order and without overlap.
    QList<NameMention> mentions(const NameContext& text) const;

    bool isProtected(const Words& words, int i) const { return m_protected.covers(words, i, i); }

    /// Unknown for a name that is not listed, or that both genders have.
    Gender genderOfFirstName(QStringView name) const;

    /// False where a quick look shows that no gendered first name stands by itself or starts a name.
    bool mayHoldFirstName(const NameContext& text) const;

private:
    WordSenses m_senses;
    english::PhraseTable m_protected;
};

} // namespace twinscope::names
