#pragma once

#include "inprocess/Tokenizer.h"
#include "inprocess/TokenizerFile.h"

namespace twinscope {

/// BERT's tokenizer.
class WordPieceTokenizer : public Tokenizer
{
public:
    /// `root` is a tokenizer.json. Throws Failure of kind Model.
    explicit WordPieceTokenizer(const QJsonObject& root);

    /// The tokenizer.json that transformers makes of the older form: the content of a vocab.txt and of its
    /// tokenizer_config.json, which may be empty. Throws Failure of kind Model.
    static QByteArray fromWordList(const QByteArray& words, const QByteArray& settings);

protected:
    void read(QStringView text, size_t maxPieces, std::vector<Piece>& pieces) const override;

private:
    class Encoder;

    void readVocabulary(const QJsonObject& model);
    void readNormaliser(const QJsonObject& normaliser);

    QHash<QString, int> m_wordStarts;
    QHash<QString, int> m_continuations; ///< Without their "##".
    QList<tokenizerFile::AddedToken> m_added;
    int m_unknown = 0;
    int m_longestWord = 0; ///< In code points. A longer word is unknown.
    bool m_cleans = false;
    bool m_splitsChinese = false;
    bool m_stripsAccents = false;
    bool m_lowersCase = false;
};

} // namespace twinscope
