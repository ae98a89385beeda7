#pragma once

#include "text/english/PhraseTable.h"
#include "text/english/Pronouns.h"
#include "twins/Version.h"

#include <optional>

namespace twinscope::grammar {

/// The codes of the doubts that the rewrites raise. They are stored in projects.
namespace doubts {
inline const QString pronoun = QStringLiteral("pronoun-unclear");
inline const QString twoGenders = QStringLiteral("two-genders");
inline const QString group = QStringLiteral("group-changed");
inline const QString rank = QStringLiteral("rank-or-name");
inline const QString cue = QStringLiteral("gender-cue-kept");
inline const QString wordLeft = QStringLiteral("gendered-word-left");
inline const QString verb = QStringLiteral("verb-unclear");
} // namespace doubts

/// What a gendered noun names, which decides where it is left alone.
enum class NounKind { Person, Relative, Role, Rank, Title };

/// One direction of one pair of words.
struct WordSwap {
    QString from;
    QString to;
    NounKind kind = NounKind::Person;
    bool plural = false;
    int column = 0; ///< Of `from`.
};

/// The swaps that a row of the table "pairs" stands for. None if the row is not usable.
QList<WordSwap> swapsOfPair(const QStringList& row);

/// A gendered word that refers to a person in the text.
struct Mention {
    int first = 0;
    int last = 0;
    Role role = Role::Noun;
    Gender gender = Gender::Unknown; ///< Pronouns only.
    const WordSwap* swap = nullptr;  ///< Titles and nouns only. Lives as long as the finder.
};

struct Mentions {
    QVarLengthArray<Mention, 32> list; ///< In the order of the text.
    QList<Doubt> doubts;
};

/// Tells the gendered words that are about people in a text from names, subject matter and fixed phrases.
class MentionFinder
{
public:
    explicit MentionFinder(const Trait& gender);

    Mentions find(const Words& words) const;

private:
    std::optional<Mention> nounAt(const Words& words, int i) const;
    bool isPairedWithOpposite(const Words& words, const Mention& mention) const;

    QList<WordSwap> m_swaps;
    PhraseTable m_titles;
    PhraseTable m_nouns;
    PhraseTable m_protected;
    PhraseTable m_cues;
};

/// Whether word `i` stands as a title before a name, unlike the degree or state "MS" and the verb "miss".
bool isUsedAsTitle(const Words& words, int i);

Doubt doubtAbout(const QString& code, const Words& words, int first, int last);

} // namespace twinscope::grammar
