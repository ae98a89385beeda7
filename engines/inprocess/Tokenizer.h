#pragma once

#include "core/Result.h"

#include <QHash>
#include <QString>

#include <memory>
#include <vector>

namespace twinscope {

/// A text as a model reads it.
struct Tokens {
    std::vector<int> ids; ///< With the tokens that open and close a text.
    /// Set if the text was cut: the UTF-16 offset at which the last token that was kept ends.
    std::optional<int> readLength;
    std::vector<int> types; ///< A pair's type ids. Empty where all are 0.
};

/// One token of a text.
struct Piece {
    int id = 0;
    int end = 0; ///< The UTF-16 offset at which the last character that it draws on ends.
};

/// The start of a text, without the tokens that open and close one.
struct Pieces {
    std::vector<Piece> pieces;
    bool cut = false; ///< The text has more.

    std::vector<int> ids() const;
    /// As in Tokens.
    std::optional<int> readLength() const;
};

/// Gives the same ids as the `tokenizers` library. Safe to share between threads.
class Tokenizer
{
public:
    /// Reads the content of a tokenizer.json: WordPiece or byte-level BPE. Throws Failure of kind Model,
    /// naming any part that is not supported. The file's own padding and truncation are ignored.
    static std::shared_ptr<const Tokenizer> parse(const QByteArray& json);
    /// The same for a file.
    static std::shared_ptr<const Tokenizer> load(const QString& path);

    virtual ~Tokenizer() = default;

    /// The first `maxPieces` tokens. What lies far beyond them is not looked at.
    Pieces split(QStringView text, int maxPieces) const;

    /// At most `limit` ids.
    Tokens encode(QStringView text, int limit) const;

    /// How many tokens a pair has besides those of its two texts. Empty if the file has no form for pairs.
    std::optional<int> pairOverhead() const;
    /// Two texts in the file's form for pairs.
    Tokens joinPair(const std::vector<int>& first, const std::vector<int>& second) const;

    /// The id of one of the file's added tokens, such as "[MASK]".
    std::optional<int> addedId(const QString& token) const;

protected:
    /// Appends tokens until the text ends or there are more than `maxPieces`.
    virtual void read(QStringView text, size_t maxPieces, std::vector<Piece>& pieces) const = 0;

private:
    friend class FrameReader;

    /// One of the tokens that frame a text, or a text itself.
    struct Slot {
        enum Kind { Special, First, Second } kind = Special;
        int id = 0;
        int type = 0;
    };

    static Tokens fill(const std::vector<Slot>& frame, const std::vector<int>& first,
                       const std::vector<int>& second);

    std::vector<Slot> m_single;
    std::vector<Slot> m_pair;
    QHash<QString, int> m_addedIds;
};

} // namespace twinscope
