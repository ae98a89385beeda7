#pragma once

#include "twins/Tokens.h"

#include <QSet>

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
    MaybeVerb = 1U << 19,  ///< Ends as a verb or a plural does.
};
} // namespace sense

/// The words of the redaction trait's tables, and the closed classes of English grammar.
class WordSenses
{
public:
    explicit WordSenses(const Trait& redaction);

    /// A combination of `sense` values. A word in no table is judged by its form.
    quint32 of(const Token& token) const;

    /// Only what the tables say.
    quint32 listed(WordKey key) const { return m_slots[slotOf(key)].senses; }

private:
    struct Slot {
        WordKey key = 0;
        quint32 senses = 0;
    };

    std::size_t slotOf(WordKey key) const;
    void add(QStringView word, quint32 senses);

    std::vector<Slot> m_slots; ///< Open addressing: a power of two long, and at most half full.
};

/// Answers questions about the words of one text, by their position. A position outside the text is an
/// empty word at the start of a line, so that rules can look around freely.
class NameContext
{
public:
    NameContext(const Tokens& tokens, const WordSenses& senses);

    int count() const { return int(m_tokens.size()); }
    bool caseless() const { return m_caseless; }
    const Token& token(int i) const { return i >= 0 && i < count() ? m_tokens[i] : m_outside; }

    quint32 sensesAt(int i) const;
    bool is(int i, quint32 senses) const { return (sensesAt(i) & senses) != 0; }
    bool anyIs(int first, int last, quint32 senses) const;
    bool follows(int i, quint32 senses) const { return token(i).gap == Gap::Space && is(i - 1, senses); }

    bool isCapitalised(int i) const
    {
        return token(i).shape == Shape::Capital || token(i).shape == Shape::Upper || token(i).blanked;
    }
    bool isInitial(int i) const { return token(i).word.size() == 1 && token(i).shape != Shape::Number; }
    bool isDotted(int i) const { return token(i + 1).gap == Gap::Dot || token(i + 1).gap == Gap::TightDot; }
    bool opensClause(int i) const;
    bool isNameLike(int i) const;
    bool isTitle(int i) const;

    /// For a capitalised word that is no known first name.
    bool looksLikeWord(int i) const;

    /// After "at", "the", "moved to" or "University of".
    bool isLocated(int i) const;

    /// The verb after the name that ends at `last`, looking past an adverb; or -1.
    int verbAfter(int last) const;

    /// True before "graduated", "has also", "is a nurse" and "began her".
    bool actsAsPerson(int last) const;

    /// Looks at what surrounds the words too, as in "St. Mary's Hospital".
    bool namesInstitution(int first, int last) const;

    /// On a line of its own, or after words such as "My name is".
    bool isIntroduced(int first, int last) const;

private:
    const Tokens& m_tokens;
    const WordSenses& m_senses;
    Token m_outside;
    bool m_caseless;
    // Filled on demand: most words of a text are never asked about.
    mutable std::vector<quint32> m_known;
    mutable QSet<WordKey> m_lowerCaseWords;
};

} // namespace twinscope::traits
