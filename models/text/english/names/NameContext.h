#pragma once

#include "text/english/Words.h"

#include <QSet>

namespace twinscope::names {

using english::Casing;
using english::Link;
using english::Word;
using english::Words;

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
    Job = 1U << 9,         ///< "Nurse": may stand before a name and is never part of one.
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

/// What each word can be. It starts with the closed classes of English grammar.
class WordSenses
{
public:
    WordSenses();

    void add(QStringView word, quint32 senses) { m_table.add(word.trimmed(), senses); }

    /// A combination of `sense` values. A word that was not added is judged by its form.
    quint32 of(const Word& word) const;

    /// Only what was added.
    quint32 listed(WordKey key) const { return m_table[key]; }

private:
    WordTable<quint32> m_table;
};

/// Answers questions about the words of one text, by their position. A position outside the text is an
/// empty word at the start of a line, so that rules can look around freely.
class NameContext
{
public:
    /// The words must be split by `Split::Names`. Both arguments must outlive this.
    NameContext(const Words& words, const WordSenses& senses);

    int count() const { return m_words.size(); }
    /// True where no word has a capital, so that capitals say nothing about names or sentences.
    bool caseless() const { return m_caseless; }
    const Words& words() const { return m_words; }
    const Word& word(int i) const { return m_words[i]; }

    quint32 sensesAt(int i) const;
    bool is(int i, quint32 senses) const { return (sensesAt(i) & senses) != 0; }
    bool anyIs(int first, int last, quint32 senses) const;
    bool follows(int i, quint32 senses) const { return word(i).mark == u' ' && is(i - 1, senses); }

    bool isCapitalised(int i) const { return word(i).capitalised() || word(i).blanked(); }
    bool isInitial(int i) const { return word(i).text.size() == 1 && word(i).casing != Casing::Numeral; }
    bool isDotted(int i) const { return word(i + 1).mark == u'.'; }

    /// After a full stop with no space, as in a web address or "Dr.Oak".
    bool followsTightDot(int i) const { return word(i).mark == u'.' && m_words.gapBefore(i).size() == 1; }

    /// After the end of a sentence or an abbreviation on the same line, but not at the start of a quotation.
    bool followsStop(int i) const;

    /// Written together with the word before, as inside an e-mail address or in "B2B".
    bool isAttached(int i) const;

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
    const Words& m_words;
    const WordSenses& m_senses;
    bool m_caseless;
    // Filled on demand: most words of a text are never asked about.
    mutable QVarLengthArray<quint32, 192> m_known;
    mutable QSet<WordKey> m_lowerCaseWords;
};

} // namespace twinscope::names
