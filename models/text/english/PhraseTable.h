#pragma once

#include "text/english/Words.h"

#include <QHash>
#include <QStringList>

#include <bitset>

namespace twinscope::english {

/// Finds a table's phrases as whole words, whatever their case, spacing and style of apostrophe.
class PhraseTable
{
public:
    struct Match {
        int row = -1;
        int count = 0; ///< Words matched.
        int lead = 0;  ///< Symbols matched before the first word, as in "$50",
        int trail = 0; ///< and after the last, as in "C++".

        explicit operator bool() const { return count > 0; }
    };

    PhraseTable() = default;

    /// Takes the first cell of every row. The words to be searched must be split in the same way.
    explicit PhraseTable(const QList<QStringList>& rows, Split split = Split::Grammar);

    /// A phrase with no word in it is ignored.
    void add(const QString& phrase, int row);

    /// The longest phrase that starts at word `i`; of equal ones, the first added.
    Match at(const Words& words, int i) const;

    /// Whether any phrase takes in one of the words from `first` to `last`.
    bool covers(const Words& words, int first, int last) const;

private:
    struct Phrase {
        int row = 0;
        QList<std::pair<WordKey, Link>> words;
        QString lead;
        QString trail;
    };

    static constexpr std::size_t filterSize = 8192;

    QHash<WordKey, QList<Phrase>> m_byFirstWord;
    std::bitset<filterSize> m_filter; ///< Rules out most words without a look into the hash table.
    Split m_split = Split::Grammar;
    int m_mostWords = 0;
};

/// Equal for two phrases if a table cannot tell them apart. Empty for a phrase with no word in it.
QString phraseIdentity(const QString& phrase);

} // namespace twinscope::english
