#pragma once

#include "builtin/BatchQueue.h"
#include "builtin/ModelCatalogue.h"
#include "builtin/OnnxEncoder.h"

#include <QCache>

namespace twinscope {

/// Answers with a softmax over the cosine similarity of the text to each option. The wording is never
/// read, and the options' order changes no bit of a probability. Safe to share between threads.
class SimilarityModel
{
public:
    /// The model was trained with a softmax over similarities times 20, so this is the scale on which they
    /// were made to be read.
    static constexpr double temperature = 0.05;

    /// Loads the model and tries it out. Throws Failure of kind Model.
    explicit SimilarityModel(const ModelFiles& files);

    QString version() const;
    Json identity() const;

    Tokens encode(const Request& request) const;
    /// One reply for each request.
    std::vector<Reply> answer(const Batch& batch);

    /// Makes the answers under way, and all later ones, fail at once.
    void abandon() { m_encoder.abandon(); }

private:
    void tryOut() const;
    Embedding optionEmbedding(const Option& option);
    Answer compare(const Embedding& text, const Prompt& prompt);

    ModelFiles m_files;
    WordPieceTokenizer m_tokenizer;
    OnnxEncoder m_encoder;
    std::mutex m_optionsMutex;
    QCache<QString, Embedding> m_options{4096};
};

} // namespace twinscope
