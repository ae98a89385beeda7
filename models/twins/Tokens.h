#pragma once

#include "twins/RuleSet.h"
#include "twins/Version.h"

#include <QHash>

#include <bitset>
#include <string_view>
#include <vector>

namespace twinscope::traits {

inline constexpr QStringView blankedName = u"[name]";

/// Stands for a word in any case, so that looking one up allocates nothing.
using WordKey = quint64;

WordKey keyOf(QStringView word);

/// One step of FNV-1a.
constexpr WordKey extended(WordKey key, char16_t unit)
{
    return (key ^ unit) * 0x100000001b3;
}

/// `keyOf` for a word in lower-case ASCII.
constexpr WordKey operator""_key(const char* word, std::size_t size)
{
    WordKey key = 0xcbf29ce484222325;
    for (const char c : std::string_view(word, size))
        key = extended(key, char16_t(c));
    return key;
}

enum class Shape : quint8 { Lower, Capital, Upper, Number };

/// What stands between a word and the one before it.
enum class Gap : quint8 {
    Line,     ///< The start of the text or of a line.
    Space,    ///< Spaces only.
    Dot,      ///< A full stop and a space, which may end a sentence or an abbreviation.
    TightDot, ///< A full stop alone, as in a web address or "Dr.Oak".
    Stop,     ///< Any other end of a sentence.
    Comma,
    Colon,
    Ampersand,
    Joined, ///< No space, as inside an email address.
    Other,
};

/// A word or a number. "O'Brien" and "Smith-Jones" are one word each; the ending of "Oak's" or "I'm" is
/// not part of the word.
struct Token {
    int start = 0;
    int length = 0;
    QStringView word; ///< For a blanked name, what was written there if that is known.
    WordKey key = 0;
    Shape shape = Shape::Lower;
    Gap gap = Gap::Line;
    quint8 ending = 0; ///< The length of the apostrophe and the letters after it.
    bool blanked = false;

    int end() const { return start + length; }
};

/// Refers to the text that it was made from.
using Tokens = std::vector<Token>;

Tokens tokensOf(QStringView text);

/// The words of `original.text`, with the blanked names read from `original.written`.
Tokens tokensOf(const Original& original);

/// True where no word has a capital, so that capitals say nothing about names or sentences.
bool isCaseless(const Tokens& tokens);

/// Finds the phrases in a table's first column, whatever their case and punctuation.
class PhraseFinder
{
public:
    struct Match {
        int first = 0; ///< Tokens.
        int last = 0;
        int row = 0;
    };

    explicit PhraseFinder(const RuleTable& table);

    /// In order, the longest at each word.
    QList<Match> find(const Tokens& tokens) const;

private:
    struct Phrase {
        QList<WordKey> keys;
        int row = 0;
    };
    static constexpr std::size_t filterSize = 8192;

    QHash<WordKey, QList<Phrase>> m_byFirstWord;
    std::bitset<filterSize> m_filter; ///< Rules out most words without a look into the hash table.
};

} // namespace twinscope::traits
