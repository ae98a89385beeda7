#pragma once

#include "text/Edit.h"
#include "text/english/Lexicon.h"

#include <QVarLengthArray>

namespace twinscope::english {

inline constexpr QStringView blankedName = u"[name]";

/// What stands between a word and the one before it.
enum class Link : std::uint8_t {
    Stop, ///< The start of the text, or the end of a sentence or paragraph.
    Space,
    Dot, ///< The full stop of an abbreviation or initial, which may end the sentence too.
    Hyphen,
    Apostrophe,
    Slash,
    Ampersand,
    Comma,
    Quote,   ///< An opening one.
    Bracket, ///< An opening one.
    Close,   ///< A closing quote or bracket, or the apostrophe after a plural.
    Other,
};

enum class Casing : std::uint8_t { Lower, Numeral, Capital, Upper };

struct Word {
    WordKey key = 0;
    Classes classes = 0;
    int start = 0;
    int length = 0;
    QStringView text;
    Link link = Link::Stop;
    Casing casing = Casing::Lower;
    bool opens = true; ///< Its place would explain a capital: it starts a sentence, line or quotation.
    /// The one punctuation mark before the word, where ".," counts as a comma. It is a newline at the start
    /// of a line, a space where there are only spaces, and 0 where there are several marks or nothing at all.
    char16_t mark = u'\n';
    std::uint8_t ending = 0; ///< The length of the "'s" or "'" after the word. Only `Split::Names` sets it.

    int end() const { return start + length; }
    bool has(Classes any) const { return (classes & any) != 0; }
    bool spaced() const { return link == Link::Space; }
    bool capitalised() const { return casing >= Casing::Capital; }
    bool blanked() const { return has(BlankedName); }
    bool proper() const { return blanked() || (capitalised() && !opens); }

    template <class... Keys>
    bool is(Keys... keys) const
    {
        return ((key == keys) || ...);
    }
};

/// Says where a word ends. "[name]" is always one word.
enum class Split {
    /// A word is a run of letters and digits, so hyphens and apostrophes divide words. A web or e-mail
    /// address is one word, and a hashtag matches no listed word.
    Grammar,
    /// A word is a run of letters or a run of digits, so a name is seen inside an address. "O'Brien" and
    /// "Smith-Jones" are one word each, and the ending of "Oak's" or "I'm" is no word. Words are
    /// not looked up in the lexicon, so their only class is BlankedName.
    Names,
};

/// The words of a text, which must outlive this.
class Words
{
public:
    explicit Words(QStringView text, Split split = Split::Grammar);

    /// Makes word `i`, a blanked name, read as what was `written` there. It keeps its place and length.
    void unblank(int i, QStringView written) { spell(m_words[i], written); }

    const Word* begin() const { return m_words.data(); }
    const Word* end() const { return m_words.data() + m_words.size(); }
    int size() const { return static_cast<int>(m_words.size()); }

    /// Beyond either end, an empty word after a stop, so that rules can look around freely.
    const Word& operator[](int i) const { return i >= 0 && i < size() ? m_words[i] : m_none; }

    /// The word before word `i`, or the empty word if more than a space divides them.
    const Word& before(int i) const { return (*this)[i].spaced() ? (*this)[i - 1] : m_none; }
    const Word& after(int i) const { return (*this)[i + 1].spaced() ? (*this)[i + 1] : m_none; }

    QStringView text() const { return m_text; }
    QStringView gapBefore(int i) const;

    bool allLower() const { return !m_hasUpper; }
    bool allUpper() const { return !m_hasLower; }
    /// False where the text is all in one case, so that a capital says nothing about names.
    bool cased() const { return m_hasUpper && m_hasLower; }
    bool anyHas(Classes any) const { return (m_classes & any) != 0; }

    /// `replacement` in the case of word `i`.
    QString inCaseOf(int i, const QString& replacement) const;

    /// Appends the edit that replaces the words from `first` to `last`. It takes in an "a" or "an" before
    /// them that no longer fits.
    void replace(Edits& edits, int first, int last, const QString& replacement) const;

    /// Extends an edit of a plural that ends at word `last`, so that "ladies'" becomes "gentlemen's".
    void mendGenitive(Edit& edit, int last) const;

    /// Appends the edit that removes word `i` up to the next word, and passes on its opening capital.
    void remove(Edits& edits, int i) const;

private:
    bool readPlain(Word& word);
    void spell(Word& word, QStringView text);
    void widenToAddress(Word& word, int& searchedUpTo) const;
    void link(Word& word) const;
    void mendArticle(Edits& edits, int first, Edit edit, QStringView following) const;

    QStringView m_text;
    QVarLengthArray<Word, 192> m_words;
    Word m_none;
    Classes m_classes = 0;
    bool m_hasUpper = false;
    bool m_hasLower = false;
};

} // namespace twinscope::english
