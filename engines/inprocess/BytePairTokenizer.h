#pragma once

#include "inprocess/Tokenizer.h"
#include "inprocess/TokenizerFile.h"

#include <array>

namespace twinscope {

/// GPT-2's byte-level BPE, as RoBERTa, BART and ModernBERT use it.
class BytePairTokenizer : public Tokenizer
{
public:
    /// `root` is a tokenizer.json. Throws Failure of kind Model.
    explicit BytePairTokenizer(const QJsonObject& root);

protected:
    void read(QStringView text, size_t maxPieces, std::vector<Piece>& pieces) const override;

private:
    class Encoder;

    struct Merge {
        int rank = 0;
        int id = 0;
    };

    void readSteps(const QJsonObject& root);
    void readModel(const QJsonObject& model);

    std::array<int, 256> m_bytes{};                 ///< Each byte's id, or -1 for one that is left out.
    QHash<quint64, Merge> m_merges;                 ///< By the two ids.
    QList<tokenizerFile::AddedToken> m_addedBefore; ///< Those looked for before normalising.
    QList<tokenizerFile::AddedToken> m_addedAfter;
    bool m_composes = false; ///< To NFC.
    bool m_addsSpace = false;
};

} // namespace twinscope
