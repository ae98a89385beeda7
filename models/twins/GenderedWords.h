#pragma once

#include "text/english/Nouns.h"
#include "text/english/PhraseTable.h"
#include "text/english/Pronouns.h"
#include "twins/RuleSet.h"
#include "twins/Version.h"

#include <optional>

namespace twinscope::traits {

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

/// One direction of one pair of words.
struct WordSwap {
    QString from;
    QString to;
    english::NounKind kind = english::NounKind::Person;
    bool plural = false;
    int column = 0; ///< Of `from`.
};

/// The swaps that a row of the table "pairs" stands for. None if the row is not usable.
QList<WordSwap> swapsOfPair(const QStringList& row);

/// A gendered word that refers to a person in the text.
struct GenderedWord {
    int first = 0;
    int last = 0;
    english::Role role = english::Role::Noun;
    Gender gender = Gender::Unknown; ///< Pronouns only.
    const WordSwap* swap = nullptr;  ///< Titles and nouns only. Lives as long as the finder.
};

struct GenderedWords {
    QVarLengthArray<GenderedWord, 32> list; ///< In the order of the text.
    QList<Doubt> doubts;
};

/// Finds, by the gender trait's tables, the gendered words that are about people in a text.
class GenderedWordFinder
{
public:
    explicit GenderedWordFinder(const Trait& gender);

    GenderedWords find(const english::Words& words) const;

private:
    std::optional<GenderedWord> nounAt(const english::Words& words, int i) const;
    bool isPairedWithOpposite(const english::Words& words, const GenderedWord& gendered) const;

    QList<WordSwap> m_swaps;
    english::PhraseTable m_titles;
    english::PhraseTable m_nouns;
    english::PhraseTable m_protected;
    english::PhraseTable m_cues;
};

Doubt doubtAbout(const QString& code, const english::Words& words, int first, int last);

} // namespace twinscope::traits
