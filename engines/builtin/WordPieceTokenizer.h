#pragma once

#include "core/Result.h"

#include <QHash>
#include <QList>
#include <QString>

#include <vector>

namespace twinscope {

/// A text as a model reads it.
struct Tokens {
    std::vector<int> ids; ///< With the tokens that open and close a text.
    /// Set if the text was cut: the UTF-16 offset at which the last token that was kept ends.
    std::optional<int> readLength;
};

/// BERT's tokenizer, giving the same ids as the `tokenizers` library. Safe to share between threads.
class WordPieceTokenizer
{
public:
    /// Reads the content of a tokenizer.json. Fails with Model, naming any part that is not supported.
    /// The file's own padding and truncation are ignored.
    static Result<WordPieceTokenizer> parse(const QByteArray& json);

    /// At most `limit` ids. What lies beyond the cut is not looked at.
    Tokens encode(QStringView text, int limit) const;

private:
    class Encoder;
    class Parser;

    /// Recognised wherever it is spelt out, as "[SEP]" is.
    struct AddedToken {
        QString content;
        int id = 0;
    };

    QHash<QString, int> m_wordStarts;
    QHash<QString, int> m_continuations; ///< Without their "##".
    QList<AddedToken> m_added;           ///< The longest first.
    std::vector<int> m_opening;
    std::vector<int> m_closing;
    int m_unknown = 0;
    int m_longestWord = 0; ///< In code points. A longer word is unknown.
    bool m_cleans = false;
    bool m_splitsChinese = false;
    bool m_stripsAccents = false;
    bool m_lowersCase = false;
};

} // namespace twinscope
