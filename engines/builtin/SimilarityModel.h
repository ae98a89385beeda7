#pragma once

#include "builtin/OnnxNetwork.h"
#include "inprocess/InProcessModel.h"

#include <QCache>

namespace twinscope {

/// A text's meaning, as a vector of length 1.
using Embedding = std::vector<double>;

/// Answers with a softmax over the cosine similarity of the text to each option. The wording is never
/// read, and the options' order changes no bit of a probability. Safe to share between threads.
class SimilarityModel : public InProcessModel
{
public:
    /// The model was trained with a softmax over similarities times 20, so this is the scale on which they
    /// were made to be read.
    static constexpr double temperature = 0.05;

    static ModelKind kind();

    /// Loads the model and tries it out. Throws Failure of kind Model.
    explicit SimilarityModel(const ModelFiles& files);

    QString version() const override;
    Json identity() const override;
    Tokens encode(const Request& request) const override;
    std::vector<Reply> answer(const Batch& batch) override;
    void abandon() override { m_network.abandon(); }

private:
    void tryOut() const;
    /// The mean of each text's token vectors. The texts must have the same number of tokens.
    std::vector<Embedding> embed(const std::vector<std::vector<int>>& texts) const;
    Embedding optionEmbedding(const Option& option);
    Answer compare(const Embedding& text, const Prompt& prompt);

    const ModelFile m_weights;
    const QString m_tokenizerHash;
    const int m_tokenLimit;
    const std::shared_ptr<const Tokenizer> m_tokenizer;
    OnnxNetwork m_network;
    std::mutex m_optionsMutex;
    QCache<QString, Embedding> m_options{4096};
};

} // namespace twinscope
